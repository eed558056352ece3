/** The element's sentences, from locales/en/board.ftl and the engine's own catalogue. */

import BOARD from '../../locales/en/board.ftl';
import { _internal } from '../index.js';
import type { Arg, Args, Message } from '../message/types.js';
import { cellName } from './geometry.js';

_internal.addWords(BOARD);

export const words = (id: string, args: Args = {}): Message => ({ id, args });

export const say = (id: string, args: Args = {}): string => _internal.textOf({ id, args });

/** The first of these messages that the catalogue has. A rule's own words come before the usual. */
export const firstOf = (...ids: string[]): string => ids.find(_internal.hasWords) ?? '';

export const all = (items: readonly Arg[]): Arg => ({ list: 'list-all', items });

export const sentences = (...items: (Arg | false | undefined)[]): string =>
  _internal.textOf({ list: 'list-sentences', items: items.filter(Boolean) as Arg[] });

/** The parts of a spoken name. Unlike the other lists, this one does not start the engine. */
export const label = (...parts: (Arg | false | undefined)[]): string =>
  _internal.textOf({ list: 'list-label', items: parts.filter(Boolean) as Arg[] });

export const cellNames = (cells: readonly number[], size: number): Arg =>
  all(cells.map((cell) => cellName(cell, size)));

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
