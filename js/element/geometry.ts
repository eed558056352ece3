/** Where cells are on the screen, and what they and their digits are called. */

import type { Point } from '../shapes.js';

export const CLASSIC_SIZE = 9;
export const SMALLEST_SIZE = 4;
export const LARGEST_SIZE = 25;

export type { Point };

export const range = (length: number, first = 0) => Array.from({ length }, (_, at) => first + at);

export const rowOf = (cell: number, size: number) => Math.floor(cell / size);
export const columnOf = (cell: number, size: number) => cell % size;
export const cellName = (cell: number, size: number) =>
  `r${rowOf(cell, size) + 1}c${columnOf(cell, size) + 1}`;

export const bitOf = (digit: number) => 1 << (digit - 1);
export const allDigits = (size: number) => (1 << size) - 1;
export const digitsOf = (bits: number) =>
  range(32 - Math.clz32(bits), 1).filter((digit) => bits & bitOf(digit));

/** A to P stand for 10 to 25, so that every digit is one key and one mark. */
export const symbolOf = (digit: number) => digit.toString(36).toUpperCase();

export function centreOf(cell: number, size: number): Point {
  return [columnOf(cell, size) + 0.5, rowOf(cell, size) + 0.5];
}

export const cellAt = ([x, y]: Point, size: number) => Math.floor(y) * size + Math.floor(x);

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const shareASide = (a: number, b: number, size: number) =>
  distance(centreOf(a, size), centreOf(b, size)) === 1;

/** Whether two cells meet, if only at a corner. */
export const touch = (a: number, b: number, size: number) =>
  distance(centreOf(a, size), centreOf(b, size)) < 1.5;

export function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** The boxes that tile a grid, as rows and columns, the usual one first. A prime size has none. */
export function boxShapes(size: number): [rows: number, columns: number][] {
  const oddness = ([rows, columns]: [number, number]) => Math.abs(columns - rows - 0.25);
  return range(size - 2, 2)
    .filter((rows) => size % rows === 0)
    .map((rows): [number, number] => [rows, size / rows])
    .sort((a, b) => oddness(a) - oddness(b));
}
