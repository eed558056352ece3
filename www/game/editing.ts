/** Changing the puzzle itself: its givens, and its rules. */

import { currentKey } from '../storage/saving.js';
import * as storage from '../storage/storage.js';
import { notify } from '../ui/notice.js';
import { board } from '../ui/page.js';
import { say } from '../ui/words.js';

const EDITING = 'editing';

export function unlockGivens(): void {
  board.mode = 'enter';
  notify({ text: say('givens-unlocked') });
}

/** The rule editor stays open over a reload, or the next sum would be typed as givens. */
export function setUpEditing(onChange: () => void): void {
  board.editRules = storage.read(EDITING, 'sessionStorage') === currentKey();
  const note = () => storage.write(EDITING, board.editRules ? currentKey() : '', 'sessionStorage');
  board.addEventListener('update', note);
  new MutationObserver(() => {
    note();
    onChange();
  }).observe(board, { attributeFilter: ['edit-rules'] });
}
