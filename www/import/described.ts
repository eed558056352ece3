/** A puzzle whose description may state a rule. Only the player can tell whether it does. */

import { closeDialog, showDialog } from '../ui/dialogs.js';
import { notify } from '../ui/notice.js';
import { board, byId } from '../ui/page.js';
import { say } from '../ui/words.js';

/** Setters write a screenful at most. A link could hold a megabyte. */
const LONGEST_SHOWN = 5000;
const LONGEST_RECALLED = 120;

const cutTo = (length: number, text: string) =>
  text.length > length ? `${text.slice(0, length)}…` : text;

/** Shows the description, and calls `load` if the player wants the puzzle all the same. */
export function offerDescribed(description: string, load: () => void): void {
  byId('described-text').textContent = cutTo(LONGEST_SHOWN, description.trim());
  byId('described-load').onclick = () => {
    closeDialog();
    load();
  };
  showDialog('described');
  // The focus on a long description would push the heading out of sight.
  byId('described').scrollTop = 0;
}

/** Keeps the description in sight once its puzzle is loaded, with the way to add its rule. */
export function remindOf(description: string): void {
  const addRule = () => {
    notify(undefined);
    board.editRules = true;
  };
  const text = say('described-reminder', { words: cutTo(LONGEST_RECALLED, description.trim()) });
  notify({ text, stays: true, action: [say('described-add-rule'), addRule] });
}
