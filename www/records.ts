/** Saved games as they are stored. docs/page.md gives the format; every release must read it. */

import type { Rules } from 'ninefold';
import * as storage from './storage.js';

const VERSION = 1;
const GAMES = 'game.';

/** The fields of the board's `state` that the page looks at. */
export interface State {
  size: number;
  rules: Rules;
  mode: string;
  title: string;
  seconds: number;
  givens: number[];
  entries: number[];
  marks: number[];
  struck: number[];
  colours: number[];
  painted?: number[];
  undo: object[];
  redo: object[];
}

export interface GameRecord {
  /** Changes with every edit, and not with the clock. */
  revision: string;
  savedAt: number;
  state: State;
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');
export const newKey = () => GAMES + newId();
export const gameKeys = () => storage.keysUnder(GAMES);

/** Undefined if there is none, or if it is damaged or from a newer release. */
export function readRecord(key: string): GameRecord | undefined {
  try {
    const record = JSON.parse(storage.read(key) ?? '');
    const isWhole = typeof record.revision === 'string' && Array.isArray(record.state.givens);
    return record.version === VERSION && isWhole ? record : undefined;
  } catch {
    return undefined;
  }
}

export function writeRecord(key: string, record: GameRecord): boolean {
  return storage.write(key, JSON.stringify({ version: VERSION, ...record }));
}

let probe: HTMLElementTagNameMap['ninefold-board'] | undefined;

/** The record with its state checked and completed by a board, if a board can read it. */
export function readWhole(key: string): GameRecord | undefined {
  const record = readRecord(key);
  if (!record) return undefined;
  probe ??= document.createElement('ninefold-board');
  let isReadable = true;
  probe.onerror = () => {
    isReadable = false;
  };
  probe.state = record.state;
  return isReadable ? { ...record, state: JSON.parse(probe.state) } : undefined;
}
