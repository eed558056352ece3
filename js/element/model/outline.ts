/** The shape of any set of cells: its outline, and its separate pieces. */

import { centreOf, distance, type Point } from './geometry.js';

const SIDES: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The cell so many columns and rows away, or -1 beyond the grid's left or right edge. */
function beside(cell: number, size: number, columns: number, rows: number): number {
  const column = (cell % size) + columns;
  return column < 0 || column >= size ? -1 : cell + columns + rows * size;
}

/** An SVG path of closed loops, `inset` within the edge of the cells. `inset` is above 0. */
export function outline(cells: readonly number[], size: number, inset: number): string {
  const inside = new Set(cells);
  const next = new Map<string, string>();
  for (const cell of inside) {
    const [x, y] = centreOf(cell, size);
    const has = (columns: number, rows: number) => inside.has(beside(cell, size, columns, rows));
    for (const [outX, outY] of SIDES.filter((side) => !has(...side))) {
      // A side stops short at an outer corner, and runs on to meet the next at an inner one.
      const end = (alongX: number, alongY: number) => {
        const turn = has(alongX, alongY) ? Number(has(alongX + outX, alongY + outY)) : -1;
        const [along, out] = [0.5 + turn * inset, 0.5 - inset];
        const point = [x + outX * out + alongX * along, y + outY * out + alongY * along];
        return point.map((value) => value.toFixed(3)).join();
      };
      next.set(end(outY, -outX), end(-outY, outX));
    }
  }
  let path = '';
  for (const start of next.keys()) {
    const loop = [];
    for (let point = start; next.has(point); ) {
      loop.push(point);
      const from = point;
      point = next.get(from) as string;
      next.delete(from);
    }
    path += `M${loop.join(' ')}z`;
  }
  return path;
}

/** Further than from a cell to one that touches it. */
export const isFar = (a: Point, b: Point) => distance(a, b) > 1.5;

/** Whether a line through these cells skips any. */
export const hasJump = (cells: readonly number[], size: number) =>
  cells.some((cell, at) => isFar(centreOf(cell, size), centreOf(cells[at - 1] ?? cell, size)));

/** The top left cell of each part of the set that touches no other along a side. */
export function pieceCorners(cells: readonly number[], size: number): number[] {
  const unseen = new Set(cells);
  const flood = (cell: number): boolean => {
    if (!unseen.delete(cell)) return false;
    for (const side of SIDES) flood(beside(cell, size, ...side));
    return true;
  };
  return [...cells].sort((a, b) => a - b).filter(flood);
}
