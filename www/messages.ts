/** What the status line says. */

import type { Conflict } from 'ninefold';

export const WELCOME = 'Pick a cell and enter a digit, paste a puzzle, or drop a file.';

export function clashMessage({ rule, index = 0, cells }: Conflict, givens: Uint8Array): string {
  return `No solution: ${rule} ${index + 1} has more than one ${givens[cells[0] ?? 0]}.`;
}

export function countMessage(count: number): string {
  return ['No solution.', 'One solution.'][count] ?? 'Several solutions.';
}

export function solvedMessage(count: number, milliseconds: number): string {
  // Browsers round their clock to a tenth of a millisecond or more.
  const time = milliseconds < 0.1 ? 'under 0.1 ms' : `${milliseconds.toFixed(1)} ms`;
  if (count === 0) return `No solution. Checked in ${time}.`;
  return `${count === 1 ? 'One solution.' : 'Several solutions; this is the first.'} Solved in ${time}.`;
}
