/** Cells as bytes, and their names in errors. */

import { describe, SudokuError } from './errors.js';

export const CELLS = 81;

/** The number of cells a side. */
export function sizeOf(cells: Uint8Array): number {
  return Math.sqrt(cells.length);
}

export function cellName(cell: number, size = 9): string {
  return `cell ${cell} (r${Math.floor(cell / size) + 1}c${(cell % size) + 1})`;
}

export function badCell(value: unknown, cell: number, size: number, index?: number): SudokuError {
  const place = cellName(cell, size) + (index === undefined ? '' : ` of puzzle ${index}`);
  return new SudokuError(
    'bad-cell',
    `Found ${describe(value)} in ${place}; expected a digit from 1 to ${size}, or a blank.`,
    index === undefined ? { cell } : { cell, index },
  );
}

/** Throws for the first byte of one grid, or of a batch, that is no cell. */
export function checkBytes(bytes: Uint8Array, isBatch = false): void {
  const at = bytes.findIndex((value) => value > 9);
  if (at >= 0)
    throw badCell(bytes[at], at % CELLS, 9, isBatch ? Math.floor(at / CELLS) : undefined);
}
