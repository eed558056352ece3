/** Which edge, corner or clue beside the grid a tap or a drag means. These have fixed shapes. */

import { hasCell } from '../../grids.js';
import { centreOf, columnOf, distance, type Point, rowOf } from '../geometry.js';
import type { Position } from '../model/position.js';
import type { Sketch } from '../model/sketch.js';
import { type Figure, isLike } from '../rules/figures.js';
import { isOnCorner, isOutside } from '../rules/kinds.js';
import { runsThrough } from '../rules/outside.js';
import { allClues, type Clue, drawnClues, homeOf, isSet, twinOf } from './clue-places.js';

/** A tap this near an edge means the edge. One further in means the cell. */
const EDGE_REACH = 0.28;
/** A number is drawn a little off its clue's place, and still counts as being there. */
const TIE = 0.05;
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
  if (point && isInMargin(point, size)) {
    const clue = clueNear(kind, point, position);
    return (isLike(clue, sketch) && twinOf(clue, size)) || clue;
  }
  const clues = allClues(kind, size).filter(({ cells }) => cells.includes(cell));
  const steps = (clue: Figure) => clue.cells.indexOf(cell);
  clues.sort((a, b) => steps(a) - steps(b) || likelier(a, b, position));
  return clues[(clues.findIndex((clue) => isLike(clue, sketch)) + 1) % clues.length] as Figure;
}

/** The way that a clue is to look, if the tap is on it and that way is free. */
export function turnedByTap(clue: Figure, position: Position, point: Point): Figure | undefined {
  if (!clue.post || !isInMargin(point, position.size)) return undefined;
  const twin = twinOf(clue, position.size);
  const isOnIt = isLike(clueNear(clue.kind, point, position), clue);
  return twin && isOnIt && !isSet(twin, position) ? twin : undefined;
}

/** The two cells of the edge that a tap is on, with the tapped one first. */
export function edgeNear(point: Point, position: Position): number[] | undefined {
  const { size } = position;
  const [x, y] = point;
  const [right = 0, down = 0] = point.map((at) => (at % 1) - 0.5);
  const isAcross = Math.abs(right) > Math.abs(down);
  const beyond: Point = isAcross ? [x + Math.sign(right), y] : [x, y + Math.sign(down)];
  const isNear = Math.max(Math.abs(right), Math.abs(down)) > 0.5 - EDGE_REACH;
  if (!isNear || isInMargin(point, size) || isInMargin(beyond, size)) return undefined;
  const cells = [point, beyond].map(([x, y]) => Math.floor(y) * size + Math.floor(x));
  return cells.every((cell) => hasCell(position, cell)) ? cells : undefined;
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

/** One that is set comes first, and then the longer. */
const likelier = (a: Figure, b: Figure, position: Position) =>
  Number(isSet(b, position)) - Number(isSet(a, position)) || b.cells.length - a.cells.length;

/** A clue that stands further out answers both where it is drawn and next to the grid. */
function clueNear(kind: string, point: Point, position: Position): Clue {
  const { size } = position;
  const homes = allClues(kind, size).map((it): [Clue, Point] => [it, homeOf(it.post, size)]);
  const places = [...drawnClues(kind, position), ...homes];
  const least = Math.min(...places.map(([, at]) => distance(point, at)));
  const nearest = places.filter(([, at]) => distance(point, at) <= least + TIE);
  const drawn = nearest.find((it) => !homes.includes(it));
  return (drawn ?? nearest.sort(([a], [b]) => likelier(a, b, position))[0])?.[0] as Clue;
}
