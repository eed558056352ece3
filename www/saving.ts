/**
 * Keeps the board in storage. Each game has its own key, and a tab writes only over the revision
 * that it last saw, so nothing that it cannot read or has not seen is ever replaced.
 */

import { notify } from './notice.js';
import { board, NO_GIVENS } from './page.js';
import {
  gameKeys,
  newId,
  newKey,
  readRecord,
  readWhole,
  type State,
  writeRecord,
} from './records.js';
import * as storage from './storage.js';

const CURRENT = 'current';

let key = newKey();
let revision: string | undefined;
/** Whether the game under `key` has nothing worth keeping. */
let isEmpty = true;
let isRestoring = false;
let hasWarned = false;

export const currentKey = () => key;

/** Opens this tab's game, or in a new tab the one that was played last. */
export function restoreGame(): void {
  const last = storage.read(CURRENT, 'sessionStorage') ?? storage.read(CURRENT);
  if (last === null || !adopt(last)) {
    show({ version: 1, mode: 'enter', givens: [...NO_GIVENS] });
    if (last !== null && storage.read(last) !== null) {
      const text =
        'Your last game is damaged or from a newer version. It is kept, untouched, in Saved games.';
      notify({ text, isBad: true, stays: true });
    }
  }
  board.addEventListener('update', ({ detail }) => isRestoring || saveEdit(detail.isOtherGame));
  storage.watch((changed) => changed === key && followOtherTab());
  addEventListener('pagehide', saveClock);
  document.addEventListener('visibilitychange', () => document.hidden && saveClock());
}

/** Only on leaving: a write on every tick could cross with an edit in another window. */
function saveClock(): void {
  if (revision !== undefined && isOurs()) save(revision);
}

function show(state: object): void {
  isRestoring = true;
  board.state = state;
  isRestoring = false;
  isEmpty = board.empty;
}

function adopt(from: string): boolean {
  const record = readWhole(from);
  if (!record) return false;
  key = from;
  revision = record.revision;
  storage.write(CURRENT, key, 'sessionStorage');
  show(record.state);
  return true;
}

function followOtherTab(): void {
  if (readRecord(key)?.revision === revision) return;
  if (adopt(key)) notify({ text: 'This game was changed in another tab.' });
}

function saveEdit(isOtherGame: boolean): void {
  if (isOtherGame) switchGame();
  else if (storage.read(key) !== null && !isOurs()) {
    key = newKey();
    const text = 'Another tab changed this game too. Both versions are in Saved games.';
    notify({ text, stays: true });
  }
  save(newId());
}

const isOurs = () => revision !== undefined && readRecord(key)?.revision === revision;

/** Leaves the last game under its key. A game that comes back, as by undo, gets its own again. */
function switchGame(): void {
  const left = isOurs() ? readRecord(key) : undefined;
  // The undo history moves on with the board, and would otherwise be stored once for each game.
  if (left && !isEmpty) {
    writeRecord(key, { ...left, state: { ...left.state, undo: [], redo: [] } });
  } else if (left) storage.remove(key);

  const wanted = fingerprint(JSON.parse(board.state));
  const isSame = (other: string) => fingerprint(readRecord(other)?.state) === wanted;
  key = gameKeys().find((other) => isSame(other) && readWhole(other)) ?? newKey();
}

function fingerprint(state: State | undefined): string {
  return JSON.stringify([
    state?.rules ?? {},
    state?.painted,
    state?.givens,
    state?.entries,
    state?.marks,
    state?.colours,
    state?.title,
  ]);
}

function save(next: string): void {
  const state = JSON.parse(board.state);
  if (writeRecord(key, { revision: next, savedAt: Date.now(), state })) {
    revision = next;
    isEmpty = board.empty;
    hasWarned = false;
    storage.write(CURRENT, key);
    storage.write(CURRENT, key, 'sessionStorage');
  } else if (!hasWarned) {
    hasWarned = true;
    const text = 'This browser’s storage is off or full, so a reload will lose this game.';
    notify({ text, isBad: true, stays: true });
  }
}
