/** Saved games as they are stored. docs/page.md gives the format; every release must read it. */

import type { State } from './states.js';
import * as storage from './storage.js';

const VERSION = 1;
const GAMES = 'game.';

export interface GameRecord {
  /** Changes with every edit, and not with the clock. */
  revision: string;
  savedAt: number;
  state: State;
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');
export const newKey = () => GAMES + newId();

/** Undefined if there is none, or if it is damaged or from a newer release. */
export function readRecord(key: string): GameRecord | undefined {
  const record = storage.readJson(key) as (GameRecord & { version: unknown }) | undefined;
  const isWhole = typeof record?.revision === 'string' && Array.isArray(record.state?.givens);
  return isWhole && record.version === VERSION ? record : undefined;
}

export interface StoredGame {
  key: string;
  record: GameRecord | undefined;
}

/** Those that cannot be read come first, and then the newest. */
export function allGames(): StoredGame[] {
  const time = ({ record }: StoredGame) => Number(record?.savedAt) || Number.MAX_VALUE;
  const games = storage.keysUnder(GAMES).map((key) => ({ key, record: readRecord(key) }));
  return games.sort((a, b) => time(b) - time(a));
}

const write = (key: string, record: GameRecord) =>
  storage.write(key, JSON.stringify({ version: VERSION, ...record }));

/** Where storage is full, the oldest games give up their undo history to make room. */
export function writeRecord(key: string, record: GameRecord): boolean {
  if (write(key, record)) return true;
  return allGames()
    .filter((other) => other.key !== key && other.record?.state.undo?.length)
    .reverse()
    .some((other) => {
      const old = readWhole(other.key);
      if (old) write(other.key, { ...old, state: { ...old.state, undo: [], redo: [] } });
      return write(key, record);
    });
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
