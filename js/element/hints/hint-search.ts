/** Finds what a hint should say: a mistake of the player's, or else the next step. */

import { hasCode } from '../../errors.js';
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

/** The answer, or undefined where the engine has no techniques for such a puzzle. */
export async function ifTeachable<Answer>(position: Position, question: () => Promise<Answer>) {
  if (hasClues(position)) return undefined;
  return question().catch((error) => {
    if (!hasCode(error, 'unsupported')) throw error;
    return undefined;
  });
}

export async function findHint(position: Position, signal: AbortSignal): Promise<Hint | null> {
  const solution = await onlySolution(position, signal);
  const [wrong] = wrongCells(position, solution);
  if (wrong !== undefined) return wrongDigitHint(position, wrong);
  const missing = struckTruth(position, solution);
  if (missing) return missingMarkHint(position, missing);
  const step = await ifTeachable(position, () => pool().hint(toPuzzle(position), { signal }));
  return step === undefined ? revealHint(position, solution) : step && stepHint(position, step);
}
