/** Finds what a hint should say: a mistake of the player's, or else the next step. */

import { SudokuError } from '../../index.js';
import { struckTruth, toPuzzle } from '../model/notes.js';
import { givensOf, hasClues, type Position } from '../model/position.js';
import { type Hint, missingMarkHint, revealHint, stepHint, wrongDigitHint } from './hints.js';
import { pool } from './workers.js';

/** It throws `not-unique` unless there is just one. */
export async function onlySolution(position: Position, signal: AbortSignal): Promise<Uint8Array> {
  const puzzle = givensOf(position);
  const [count, solution] = await Promise.all([
    pool().countSolutions(puzzle, { limit: 2, signal }),
    pool().solve(puzzle, { any: true, signal }),
  ]);
  if (count === 1 && solution) return solution;
  throw new SudokuError('not-unique', 'Found no single solution.');
}

export const wrongCells = ({ entries }: Position, solution: Uint8Array) =>
  [...entries.keys()].filter((cell) => entries[cell] && entries[cell] !== solution[cell]);

export async function findHint(position: Position, signal: AbortSignal): Promise<Hint | null> {
  const solution = await onlySolution(position, signal);
  const [wrong] = wrongCells(position, solution);
  if (wrong !== undefined) return wrongDigitHint(position, wrong);
  const missing = struckTruth(position, solution);
  if (missing) return missingMarkHint(position, missing);
  // The techniques need givens that have one solution by themselves.
  if (hasClues(position)) return revealHint(position, solution);
  const step = await pool().hint(toPuzzle(position), { signal });
  return step && stepHint(position, step);
}
