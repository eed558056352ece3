/** What each button with a `data-action` does. */

import type { Level, Puzzle } from 'ninefold';
import { pause } from './clock.js';
import { closeDialog, showDialog } from './dialogs.js';
import { EXAMPLES } from './examples.js';
import { pasteFromButton, showCollection } from './importing.js';
import { startNewGame } from './new-game.js';
import { notify } from './notice.js';
import { board, byId, focusBoard, NO_GIVENS } from './page.js';
import { showSavedGames } from './saved-games.js';
import { showSharing } from './sharing.js';
import { solvePuzzle, turnPage } from './status.js';

let examplesShown = 0;

/** The board's size, and those of its rules that are not drawn on cells. */
function emptied(): Puzzle {
  const { grid, rules = {} } = board.puzzle;
  const kept = Object.entries(rules).filter(
    ([key, value]) => key === 'box' || !Array.isArray(value),
  );
  return {
    grid: grid.fill(0),
    rules: { ...(rules.regions && { box: false }), ...Object.fromEntries(kept) },
  };
}

/** After these the next key is most likely meant for the grid. */
const ON_THE_GRID: Record<string, () => unknown> = {
  play() {
    if (board.empty) showDialog('new');
    else if (board.unfinished) notify({ text: board.unfinished, isBad: true });
    else board.mode = 'play';
  },
  edit() {
    board.mode = 'enter';
    notify({ text: 'The givens are unlocked. Press Play to lock them again.' });
  },
  rules() {
    board.mode = 'enter';
    board.editRules = true;
  },
  type() {
    board.editRules = false;
    board.load(NO_GIVENS, 'enter');
  },
  clear: () => board.load(board.empty ? NO_GIVENS : emptied(), 'enter'),
  example: () => board.load(EXAMPLES[examplesShown++ % EXAMPLES.length] ?? '', 'enter'),
  check: () => board.check(),
  reveal: () => board.reveal(),
  walk: () => board.walk(),
  marks: () => board.fillMarks(),
  restart: () => board.reset(),
};

const OTHERS: Record<string, (value: string) => unknown> = {
  // The click has closed the dialog already.
  close() {},
  dialog: showDialog,
  level: (level) => startNewGame((level as Level) || undefined),
  solve: solvePuzzle,
  page: (by) => turnPage(Number(by)),
  paste: pasteFromButton,
  file: () => byId('file').click(),
  collection: showCollection,
  saved: showSavedGames,
  share: showSharing,
  print: () => print(),
  pause,
};

export function setUpActions(): void {
  document.addEventListener('click', ({ target }) => {
    const control = (target as Element).closest<HTMLButtonElement>('[data-action]');
    if (!control) return;
    const action = control.dataset.action ?? '';
    closeDialog();
    if (action in ON_THE_GRID) focusBoard();
    (ON_THE_GRID[action] ?? OTHERS[action])?.(control.value);
  });
}
