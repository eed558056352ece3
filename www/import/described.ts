/** A puzzle whose description may state a rule. Only the player can tell whether it does. */

import { closeDialog, showDialog } from '../ui/dialogs.js';
import { byId } from '../ui/page.js';

/** Setters write a screenful at most. A link could hold a megabyte. */
const LONGEST_SHOWN = 5000;

/** Shows the description, and calls `load` if the player wants the puzzle all the same. */
export function offerDescribed(description: string, load: () => void): void {
  const text = description.trim();
  byId('described-text').textContent =
    text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  byId('described-load').onclick = () => {
    closeDialog();
    load();
  };
  showDialog('described');
  // The focus on a long description would push the heading out of sight.
  byId('described').scrollTop = 0;
}
