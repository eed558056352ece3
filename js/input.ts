/** Turns any `Input` into checked bytes. */

import { CELLS, cellName, measure, readCells } from './cells.js';
import { badType, describe, isBytes, isList, SudokuError } from './errors.js';
import { checkRules } from './rules.js';
import { readOne } from './text.js';

/** A checked copy of the caller's puzzle. */
export interface Position {
  cells: Uint8Array;
  candidates: Uint32Array | undefined;
}

export function readInput(input: unknown): Position {
  if (typeof input !== 'object' || input === null || isList(input) || !('grid' in input)) {
    return readGrid(input);
  }
  const { grid, rules, candidates } = input as Record<string, unknown>;
  const position = readGrid(grid);
  checkRules(rules);
  if (candidates == null) return position;
  const { cells, candidates: written } = position;
  const open = readCandidates(candidates, cells);
  return { cells, candidates: written?.map((bits, cell) => bits & (open[cell] ?? 0)) ?? open };
}

/** The fast form. It goes to the engine as it is, and the engine checks its values. */
export function isPlainGrid(input: unknown): input is Uint8Array {
  return isBytes(input) && input.length === CELLS;
}

function readGrid(grid: unknown): Position {
  if (typeof grid === 'string') {
    const { grid: cells, candidates } = readOne(grid);
    return { cells, candidates };
  }
  if (!isList(grid)) throw badType('the puzzle', grid, 'cells, rows, a string or { grid }');
  const layout = measure(grid);
  if (layout instanceof SudokuError) throw layout;
  return { cells: readCells(layout), candidates: undefined };
}

function readCandidates(list: unknown, cells: Uint8Array): Uint32Array {
  if (!isList(list)) throw badType('candidates', list, 'a number for each cell');
  if (list.length !== CELLS) {
    throw new SudokuError('bad-size', `Found candidates for ${list.length} cells; expected 81.`);
  }
  return Uint32Array.from(cells, (digit, cell) => {
    const bits = digit ? 0 : list[cell];
    if (typeof bits === 'number' && Number.isInteger(bits) && bits >= 0 && bits < 512) return bits;
    throw new SudokuError(
      'bad-cell',
      `Found ${describe(bits)} as the candidates of ${cellName(cell)}; expected 0 to 511.`,
      { cell },
    );
  });
}
