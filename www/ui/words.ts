/** The page's sentences, from locales/en/page.ftl and the element's catalogues. */

import { _words } from 'ninefold/element';
import PAGE from '../../locales/en/page.ftl';

_words.add(PAGE);

export const say = _words.say.bind(_words);

export const listed = _words.join.bind(_words);

export const all = (items: string[]) => listed('list-all', items);

export const commaList = (...items: (string | false | undefined)[]) => listed('list-commas', items);

export const sentences = (...items: (string | false | undefined)[]) =>
  listed('list-sentences', items);
