/** Turns any `Input` into checked bytes. */

import { CELLS } from '../cells.js';
import { VariantSearch } from '../runtime/any-puzzle.js';
import type { CheckedPuzzle } from '../runtime/puzzle.js';
import type { TextPuzzle } from '../text-types.js';
import { asPuzzle, readCandidates, readList } from './cells.js';
import { writeRules } from './rules.js';
import { readOne } from './text.js';

/** Whether some rules say how the square is divided. */
function statesLayout(rules: unknown): boolean {
  const { grids, box, regions } = Object(rules) as Record<string, unknown>;
  return (grids ?? box ?? regions) != null;
}

/** The cells of a player's digits, which show too little of any layout. */
export const readEntryCells = (written: unknown): Uint8Array =>
  typeof written === 'string' ? readOne(written, false, true).grid : readInput(written).cells;

export function readInput(input: unknown): CheckedPuzzle {
  const { grid, rules, candidates } = asPuzzle(input);
  const written: TextPuzzle =
    typeof grid === 'string'
      ? readOne(grid, rules != null, statesLayout(rules))
      : { grid: readList(grid) };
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
