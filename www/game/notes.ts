/** Fill notes starts afresh, which a player who has ruled notes out may not expect. */

import { notify } from '../ui/notice.js';
import { board } from '../ui/page.js';
import { say } from '../ui/words.js';

export function fillNotes(): void {
  const before = board.candidates;
  board.fillMarks();
  const returned = Array.from(board.candidates, (bits, cell) => bits & ~(before[cell] ?? 0));
  const count = returned.map((bits) => bits.toString(2).replaceAll('0', '')).join('').length;
  if (count === 0) return;
  notify({
    text: say('notes-returned', { count }),
    action: [say('notes-returned.undo'), () => board.undo()],
  });
}
