/** Turns any `Input` into checked bytes. */

import { readOne } from '../api/parsing.js';
import { VariantSearch } from '../runtime/any-puzzle.js';
import type { TextPuzzle } from '../text-types.js';
import { asPuzzle, CELLS, readCandidates, readList } from './cells.js';
import { writeRules } from './rules.js';

/** A checked copy of the caller's puzzle. */
export interface CheckedPuzzle {
  cells: Uint8Array;
  candidates: Uint32Array | undefined;
  /** For another size, or with rules. The engine checks those when it loads them. */
  variant?: VariantSearch | undefined;
  /** All that the grid's text has said, if it was text. */
  written?: TextPuzzle;
}

export function readInput(input: unknown): CheckedPuzzle {
  const { grid, rules, candidates } = asPuzzle(input);
  const written: TextPuzzle = typeof grid === 'string' ? readOne(grid) : { grid: readList(grid) };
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
