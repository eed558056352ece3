/** The element's sentences, from the catalogues in locales/en. */

import type { Arg, Args, Message } from '../message.js';
import { Catalogue } from './catalogue.js';
import * as CATALOGUES from './catalogues.js';
import { cellName } from './geometry.js';

export const catalogue = new Catalogue();
for (const text of Object.values(CATALOGUES)) catalogue.add(text);

export const words = (id: string, args: Args = {}): Message => ({ id, args });

export const say = (id: string, args?: Args): string => catalogue.say(id, args);

/** The first of these messages that the catalogue has. A rule's own words come before the usual. */
export const firstOf = (...ids: string[]): string => ids.find((id) => catalogue.has(id)) ?? '';

export const all = (items: readonly Arg[]): Arg => ({ list: 'list-all', items });

export const sentences = (...items: (Arg | false | undefined)[]): string =>
  catalogue.join('list-sentences', items);

/** The parts of a spoken name. */
export const label = (...parts: (Arg | false | undefined)[]): string =>
  catalogue.join('list-commas', parts);

export const cellNames = (cells: readonly number[], size: number): Arg =>
  all(cells.map((cell) => cellName(cell, size)));

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
