/** The page's sentences, from locales/en/page.ftl and the element's catalogues. */

import { _words } from 'ninefold/element';
import PAGE from '../../locales/en/page.ftl';

type Arg = Parameters<typeof _words.textOf>[0];

_words.add(PAGE);

export const say = (id: string, args: Record<string, Arg> = {}): string =>
  _words.textOf({ id, args });

/** Joins the items that are there, by the message that says what stands between them. */
export const listed = (list: string, items: (string | false | undefined)[]): string =>
  _words.textOf({ list, items: items.filter(Boolean) as string[] });

export const all = (items: string[]) => listed('list-all', items);

export const commaList = (...items: (string | false | undefined)[]) => listed('list-commas', items);

export const sentences = (...items: (string | false | undefined)[]) =>
  listed('list-sentences', items);
