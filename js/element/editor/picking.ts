/** Which corner or which clue beside the grid a tap or a drag means. These have fixed shapes. */

import { centreOf, columnOf, distance, type Point, rowOf } from '../geometry.js';
import type { Position } from '../model/position.js';
import type { Sketch } from '../model/sketch.js';
import { type Figure, figuresOf, isLike } from '../rules/figures.js';
import { isOnCorner, isOutside, isSlanted } from '../rules/kinds.js';
import { allPosts, cellsFrom, pointOf, runsThrough } from '../rules/outside.js';

/** A tap on the very middle of a cell means its bottom right corner, as a key does. */
const BIAS = 0.05;

export const isPicked = (kind: string) => isOnCorner(kind) || isOutside(kind);

export const isInMargin = (point: Point, size: number) => point.some((at) => at < 0 || at >= size);

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** Where several are meant, each tap takes up the next. */
export function pickByTap(sketch: Sketch, position: Position, cell: number, point?: Point): Figure {
  const { kind } = sketch;
  const { size } = position;
  if (isOnCorner(kind)) return cornerNear(kind, point ?? centreOf(cell, size), size);
  const drawn = figuresOf(position);
  const isNew = (clue: Figure) => Number(!drawn.some((it) => isLike(it, clue)));
  const steps = (clue: Figure) => clue.cells.indexOf(cell);
  const isBeside = point && isInMargin(point, size);
  const clues = (isBeside ? cluesAt(kind, point, size) : cluesThrough(kind, cell, size)).sort(
    (a, b) =>
      (isBeside ? 0 : steps(a) - steps(b)) ||
      isNew(a) - isNew(b) ||
      b.cells.length - a.cells.length,
  );
  return clues[(clues.findIndex((clue) => isLike(clue, sketch)) + 1) % clues.length] as Figure;
}

/** The corner that a drag went round, or the clue that looks the way that it went. */
export function pickByDrag(kind: string, cells: number[], size: number): Figure | undefined {
  const [from = 0, to = 0] = [cells[0], cells.at(-1)];
  if (isOutside(kind)) {
    return allClues(kind, size).find(({ post }) => runsThrough(post, from, to, size));
  }
  const least = (of: typeof rowOf) => Math.min(...cells.map((cell) => of(cell, size)));
  const corner = cornerNear(kind, [least(columnOf) + 1, least(rowOf) + 1], size);
  return cells.every((cell) => corner.cells.includes(cell)) ? corner : undefined;
}

function cornerNear(kind: string, point: Point, size: number): Figure {
  const [column = 0, row = 0] = point.map((at) => clamp(Math.round(at + BIAS), 1, size - 1) - 1);
  const first = row * size + column;
  return { kind, cells: [first, first + 1, first + size, first + size + 1] };
}

const allClues = (kind: string, size: number) =>
  allPosts(size, isSlanted(kind)).map((post) => ({ kind, post, cells: cellsFrom(post, size) }));

const cluesThrough = (kind: string, cell: number, size: number) =>
  allClues(kind, size).filter(({ cells }) => cells.includes(cell));

/** Those whose place in the margin is the nearest. Two slanted ones may share it. */
function cluesAt(kind: string, point: Point, size: number): Figure[] {
  const clues = allClues(kind, size);
  const gaps = clues.map(({ post }) => distance(point, pointOf(post, size, 0.5)));
  return clues.filter((_, at) => gaps[at] === Math.min(...gaps));
}
