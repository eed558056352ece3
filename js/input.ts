/** Turns any `Input` into checked bytes. */

import { asPuzzle, CELLS, readCandidates, readList } from './cells.js';
import { writeRules } from './rules.js';
import { readOne } from './text.js';
import type { TextPuzzle } from './text-types.js';
import { Variant } from './variants.js';

/** A checked copy of the caller's puzzle. */
export interface Position {
  cells: Uint8Array;
  candidates: Uint32Array | undefined;
  /** For another size, or with rules. The engine checks those when it loads them. */
  variant?: Variant | undefined;
  /** All that the grid's text has said, if it was text. */
  written?: TextPuzzle;
}

export function readInput(input: unknown): Position {
  const { grid, rules, candidates } = asPuzzle(input);
  const written: TextPuzzle = typeof grid === 'string' ? readOne(grid) : { grid: readList(grid) };
  const position: Position = { cells: written.grid, candidates: written.candidates, written };
  if (candidates != null) {
    const open = readCandidates(candidates, written.grid);
    position.candidates = written.candidates?.map((bits, cell) => bits & (open[cell] ?? 0)) ?? open;
  }
  if (rules != null || written.rules || written.grid.length !== CELLS) {
    position.variant = new Variant(position, writeRules(rules, written.rules));
  }
  return position;
}
