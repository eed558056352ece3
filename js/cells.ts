/** Reads cells from arrays. Each is checked before it is copied: a typed array turns 261 into 5. */

import { badType, describe, isBytes, isList, SudokuError } from './errors.js';

export const CELLS = 81;

/** Nine rows or 81 cells, and how to find a cell in them. */
export interface Layout {
  list: ArrayLike<unknown>;
  hasRows: boolean;
}

/** The layout of a list, or the error that says why it is no 9 × 9 grid. */
export function measure(list: ArrayLike<unknown>): Layout | SudokuError {
  const first = list[0];
  // 81 items are cells, whatever they hold: a stray 'x7' among them is a bad cell, not a row.
  const hasRows =
    list.length !== CELLS && (isList(first) || (typeof first === 'string' && first.length > 2));
  const size = hasRows ? list.length : Math.sqrt(list.length);
  if (!Number.isInteger(size) || size < 4 || size > 25) {
    const expected = 'expected 81 cells, or 9 rows of 9';
    return new SudokuError(
      'bad-size',
      `Found ${list.length} ${hasRows ? 'rows' : 'cells'}; ${expected}.`,
    );
  }
  for (let index = 0; hasRows && index < size; index++) {
    const row = list[index];
    const isRow = isList(row) || typeof row === 'string';
    if (!isRow || row.length !== size) {
      const found = isRow ? `${row.length} cells in` : `${describe(row)} as`;
      return new SudokuError(
        'bad-size',
        `Found ${found} row ${index + 1}; expected ${size} cells.`,
      );
    }
  }
  if (size !== 9) {
    return new SudokuError('unsupported', `Found a ${size}×${size} grid; only 9×9 is supported.`);
  }
  return { list, hasRows };
}

export function valueAt({ list, hasRows }: Layout, cell: number): unknown {
  return hasRows ? (list[Math.floor(cell / 9)] as ArrayLike<unknown>)[cell % 9] : list[cell];
}

export function readCells(layout: Layout): Uint8Array {
  const cells = new Uint8Array(CELLS);
  for (let cell = 0; cell < CELLS; cell++) {
    const value = valueAt(layout, cell);
    const digit = digitOf(value);
    if (digit < 0) throw badCell(value, cell);
    cells[cell] = digit;
  }
  return cells;
}

/** 0 for a blank, and −1 for a value that is no cell. */
function digitOf(value: unknown): number {
  if (value === null || value === '' || value === '.') return 0;
  const digit = typeof value === 'string' && value.length === 1 ? value.charCodeAt(0) - 48 : value;
  return typeof digit === 'number' && Number.isInteger(digit) && digit >= 0 && digit <= 9
    ? digit
    : -1;
}

export function cellName(cell: number): string {
  return `cell ${cell} (r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1})`;
}

export function badCell(value: unknown, cell: number, index?: number): SudokuError {
  const place = cellName(cell) + (index === undefined ? '' : ` of puzzle ${index}`);
  return new SudokuError(
    'bad-cell',
    `Found ${describe(value)} in ${place}; expected a digit from 1 to 9, or a blank.`,
    index === undefined ? { cell } : { cell, index },
  );
}

/** Throws for the first byte of one grid, or of a batch, that is no cell. */
export function checkBytes(bytes: Uint8Array, isBatch = false): void {
  const at = bytes.findIndex((value) => value > 9);
  if (at >= 0) throw badCell(bytes[at], at % CELLS, isBatch ? Math.floor(at / CELLS) : undefined);
}

/** The number of grids in a batch. */
export function checkBatch(grids: unknown): number {
  if (!isBytes(grids)) throw badType('the batch', grids, 'a Uint8Array of 81 bytes a puzzle');
  if (grids.length % CELLS === 0) return grids.length / CELLS;
  throw new SudokuError('bad-size', `Found ${grids.length} bytes; expected a multiple of 81.`);
}

/** The fast form. It goes to the engine as it is, and the engine checks its values. */
export function isPlainGrid(input: unknown): input is Uint8Array {
  return isBytes(input) && input.length === CELLS;
}

/** The unchecked fields of a `Puzzle`. A bare grid has only `grid`. */
export function asPuzzle(input: unknown): Record<string, unknown> {
  const isPuzzle = typeof input === 'object' && input !== null && !isList(input) && 'grid' in input;
  return isPuzzle ? input : { grid: input };
}

/** The cells of any grid but a string. */
export function readList(grid: unknown): Uint8Array {
  if (!isList(grid)) throw badType('the puzzle', grid, 'cells, rows, a string or { grid }');
  const layout = measure(grid);
  if (layout instanceof SudokuError) throw layout;
  return readCells(layout);
}

export function readCandidates(list: unknown, cells: Uint8Array): Uint32Array {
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
