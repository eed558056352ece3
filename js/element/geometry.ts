/** Where cells are on the screen, and what they are called. */

export const SIZE = 9;
export const CELLS = SIZE * SIZE;
export const ALL_CELLS = Array.from({ length: CELLS }, (_, cell) => cell);
export const DIGITS = Array.from({ length: SIZE }, (_, index) => index + 1);

export const rowOf = (cell: number) => Math.floor(cell / SIZE);
export const columnOf = (cell: number) => cell % SIZE;
export const bitOf = (digit: number) => 1 << (digit - 1);
export const digitsOf = (bits: number) => DIGITS.filter((digit) => bits & bitOf(digit));
export const cellName = (cell: number) => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

export function boxAround(cell: number) {
  return { kind: 'box', index: Math.floor(rowOf(cell) / 3) * 3 + Math.floor(columnOf(cell) / 3) };
}

/** The rectangle of a house, in cells. */
export function houseFrame({ kind, index }: { kind: string; index: number }) {
  if (kind === 'row') return { x: 0, y: index, width: SIZE, height: 1 };
  if (kind === 'column') return { x: index, y: 0, width: 1, height: SIZE };
  return { x: (index % 3) * 3, y: Math.floor(index / 3) * 3, width: 3, height: 3 };
}

/** `a`, `a and b`, `a, b and c`. */
export function listOf(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
