/** Turns any `Input` into checked bytes. */

import { asPuzzle, readCandidates, readList } from './cells.js';
import { checkRules } from './rules.js';
import { readOne } from './text.js';

/** A checked copy of the caller's puzzle. */
export interface Position {
  cells: Uint8Array;
  candidates: Uint32Array | undefined;
}

export function readInput(input: unknown): Position {
  const { grid, rules, candidates } = asPuzzle(input);
  const position = readGrid(grid);
  checkRules(rules);
  if (candidates == null) return position;
  const { cells, candidates: written } = position;
  const open = readCandidates(candidates, cells);
  return { cells, candidates: written?.map((bits, cell) => bits & (open[cell] ?? 0)) ?? open };
}

function readGrid(grid: unknown): Position {
  if (typeof grid !== 'string') return { cells: readList(grid), candidates: undefined };
  const { grid: cells, candidates } = readOne(grid);
  return { cells, candidates };
}
