/** The list of games that were left for another. */

import { closeDialog, showDialog } from './dialogs.js';
import { clockText } from './messages.js';
import {
  board,
  button,
  byId,
  commaList,
  countFilled,
  download,
  focusBoard,
  NO_GIVENS,
} from './page.js';
import { fillList, puzzleButton } from './puzzle-list.js';
import { type GameRecord, gameKeys, readRecord, readWhole } from './records.js';
import { currentKey } from './saving.js';
import * as storage from './storage.js';
import { variantName } from './variants.js';

export function showSavedGames(): void {
  const games = gameKeys()
    .filter((key) => key !== currentKey())
    .map((key) => ({ key, savedAt: Number(readRecord(key)?.savedAt) || Number.MAX_VALUE }))
    .sort((a, b) => b.savedAt - a.savedAt);
  byId('no-saved').hidden = games.length > 0;
  fillList(byId('saved-list'), games.length, (index) => row(games[index]?.key ?? ''));
  showDialog('saved');
}

function row(key: string): Node[] {
  const record = readWhole(key);
  const open = record
    ? puzzleButton(record.state.givens, describe(record), () => {
        closeDialog();
        // A solution left showing would hide the player's digits, with no undo to lift it.
        board.loadState({ ...(readWhole(key) ?? record).state, solution: undefined });
        focusBoard();
      })
    : puzzleButton(NO_GIVENS, ['Damaged, or from a newer version', 'Download its data'], () =>
        download('ninefold-game.json', storage.read(key) ?? ''),
      );
  let deleted: string | null = null;
  // The same button takes the deletion back, for as long as the list is open.
  const remove = button('Delete', () => {
    const stored = storage.read(key);
    if (deleted === null) storage.remove(key);
    else if (stored === null) storage.write(key, deleted);
    deleted = deleted === null ? stored : null;
    open.disabled = deleted !== null;
    remove.textContent = deleted === null ? 'Delete' : 'Restore';
  });
  remove.className = 'quiet';
  return [open, remove];
}

function describe({ state, savedAt }: GameRecord): [string, string] {
  const left = state.givens.length - countFilled(state.givens) - countFilled(state.entries);
  const when = new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  const progress =
    state.mode === 'play'
      ? `${left > 0 ? `${left} to go` : 'Filled'}, ${clockText(state.seconds)}`
      : `${countFilled(state.givens)} givens entered`;
  const summary = commaList(variantName({ grid: state.givens, rules: state.rules }), progress);
  return state.title ? [state.title, commaList(summary, when)] : [summary, when];
}
