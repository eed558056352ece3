/** The puzzle's title, which a player can change. */

import { closeDialog, showDialog } from './dialogs.js';
import { board, byId, focusBoard } from './page.js';

/** What stands above a grid in a forum's post or a mail, and is no title. */
const CLUTTER =
  /^\W*(code|quote)\W*(select all)?\W*$|^(re|posted):|^(hi|hello|hey)( \w+)?[,!]|\bwrote$|»/i;

const field = byId<HTMLInputElement>('title-text');

export const withoutClutter = (title = '') => (CLUTTER.test(title) ? '' : title);

export function setUpTitle(): void {
  const draw = () => {
    const { title = '' } = board.puzzle;
    byId('title').textContent = title;
    byId('title-row').hidden = title === '';
  };
  board.addEventListener('update', draw);
  draw();
  byId('title-form').addEventListener('submit', (event) => {
    event.preventDefault();
    board.rename(field.value.trim());
    closeDialog();
    focusBoard();
  });
}

export function askForTitle(): void {
  field.value = board.puzzle.title ?? '';
  showDialog('rename');
  field.select();
}
