/** The LeetCode form: fill the caller's board. */

import { CELLS } from '../cells.js';
import { badType, isList, SudokuError } from '../errors.js';
import { type Layout, measure, readCells, valueAt } from '../input/cells.js';
import { readLimits, readOptions } from '../input/options.js';
import type { Board, Limits } from '../types.js';
import { solve } from './solving.js';

/** One assignment: `list[index] = value`. */
type Write = [list: ArrayLike<unknown>, index: number, value: unknown];

/**
 * Fills a 9 × 9 board with what `solve` returns: strings in a board of strings, numbers in a board
 * of numbers. It writes everything or nothing, and returns `false` for `null`, `undefined`, a
 * wrong size or no solution.
 */
export function solveInPlace(board: Board | null | undefined, options?: Limits | number): boolean {
  const limits = readLimits(readOptions(options));
  if (board == null) return false;
  if (!isList(board)) throw badType('the board', board, 'nine rows or 81 cells to fill');
  const layout = measure(board);
  if (layout instanceof SudokuError || layout.size !== 9) return false;
  const givens = readCells(layout);
  const solution = solve(givens, limits);
  if (solution === null) return false;
  writeAll(plan(layout, givens, solution));
  return true;
}

function plan(layout: Layout, givens: Uint8Array, solution: Uint8Array): Write[] {
  const values = Array.from(givens, (_, cell) => valueAt(layout, cell));
  // Givens set the type, since a board of numbers may use '.' for its blanks.
  const model = values.find((_, cell) => givens[cell]) ?? values.find((value) => value !== null);
  const convert = typeof model === 'string' ? String : Number;
  const filled = values.map((value, cell) => (givens[cell] ? value : convert(solution[cell])));
  if (!layout.hasRows) return filled.map((value, cell) => [layout.list, cell, value]);
  return Array.from(layout.list).flatMap((row, index): Write[] => {
    const cells = filled.slice(index * 9, index * 9 + 9);
    return isList(row)
      ? cells.map((value, column) => [row, column, value])
      : [[layout.list, index, cells.join('')]];
  });
}

/** Reading the result back catches frozen rows, and one array that stands for several rows. */
function writeAll(writes: Write[]): void {
  const undo = writes.map(([list, index]): Write => [list, index, list[index]]);
  let complete = false;
  try {
    for (const write of writes) Reflect.set(...write);
    complete = writes.every(([list, index, value]) => list[index] === value);
  } finally {
    if (!complete) {
      for (const [list, index, value] of undo) {
        if (list[index] !== value) Reflect.set(list, index, value);
      }
    }
  }
  if (!complete) {
    const cause = 'a board that is frozen, or whose rows are one and the same array';
    throw new SudokuError(
      'bad-type',
      `Found ${cause}; expected ${CELLS} separate, writable cells.`,
    );
  }
}
