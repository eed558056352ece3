/** Turns any `Input` into checked bytes. */

import { CELLS } from '../cells.js';
import { VariantSearch } from '../runtime/any-puzzle.js';
import type { CheckedPuzzle } from '../runtime/puzzle.js';
import type { TextPuzzle } from '../text-types.js';
import { asPuzzle, readCandidates, readList } from './cells.js';
import { writeRules } from './rules.js';
import { readOne } from './text.js';

export function readInput(input: unknown): CheckedPuzzle {
  const { grid, rules, candidates } = asPuzzle(input);
  const written: TextPuzzle =
    typeof grid === 'string' ? readOne(grid, rules != null) : { grid: readList(grid) };
  const puzzle: CheckedPuzzle = { cells: written.grid, candidates: written.candidates, written };
  if (candidates != null) {
    const open = readCandidates(candidates, written.grid);
    puzzle.candidates = written.candidates?.map((bits, cell) => bits & (open[cell] ?? 0)) ?? open;
  }
  if (rules != null || written.rules || written.grid.length !== CELLS) {
    puzzle.variant = new VariantSearch(puzzle, writeRules(rules, written.rules));
  }
  return puzzle;
}
