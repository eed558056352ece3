/** Everything that undo covers, as plain values that are never changed in place. */

import { conflicts, type Puzzle, type Rules } from '../index.js';
import { figuresOf } from './figures.js';
import { allDigits, CLASSIC_SIZE } from './geometry.js';
import type { Variant } from './rules.js';

/** In `enter` the digits typed are givens. In `play` the givens are locked. */
export type Mode = 'enter' | 'play';

/** A number for each cell. */
export type Layer = readonly number[];

export const COLOURS = ['yellow', 'green', 'blue', 'purple', 'pink', 'orange'];

/** The layers, with the largest number that each may hold. */
export const layerLimits = (size: number) => ({
  givens: size,
  entries: size,
  /** What Solve showed. It lies over the entries, which are still there when it is taken away. */
  solution: size,
  marks: allDigits(size),
  /** Marks that were there and were removed. */
  struck: allDigits(size),
  colours: COLOURS.length,
  /** An unfinished jigsaw, with regions from 1. The engine would refuse it as a rule. */
  painted: size,
});

export type LayerName = keyof ReturnType<typeof layerLimits>;
export const LAYERS = Object.keys(layerLimits(CLASSIC_SIZE)) as LayerName[];

export interface Position extends Variant, Record<LayerName, Layer> {
  mode: Mode;
  title: string;
  seconds: number;
  cursor: number;
}

export const emptyLayer = (size: number): Layer => Array(size * size).fill(0);

export function blank(size = CLASSIC_SIZE, rules: Rules = {}): Position {
  const empty = emptyLayer(size);
  const layers = Object.fromEntries(LAYERS.map((name) => [name, empty]));
  return { size, rules, mode: 'play', title: '', seconds: 0, cursor: 0, ...layers } as Position;
}

/** Whether nothing has been typed or drawn. */
export function isEmpty({ givens, painted, rules }: Position): boolean {
  return !(givens.some(Boolean) || painted.some(Boolean) || rules.regions || figuresOf(rules)[0]);
}

/** The digit that each cell shows. */
export function digitsIn({ givens, solution, entries }: Position): number[] {
  return givens.map((given, cell) => given || solution[cell] || entries[cell] || 0);
}

export function isSolvedByHand(position: Position): boolean {
  const { entries, solution, painted, rules } = position;
  const grid = digitsIn(position);
  if (!grid.every(Boolean) || !entries.some(Boolean)) return false;
  return ![...solution, ...painted].some(Boolean) && conflicts({ grid, rules }).length === 0;
}

export const givensOf = ({ givens, rules }: Position): Puzzle => ({ grid: givens, rules });

/**
 * The position as the engine's teaching functions take it. Many players mark only a few of a cell's
 * candidates, so until every blank has marks, a digit is ruled out only if its mark was removed.
 */
export function toPuzzle({ size, rules, givens, entries, marks, struck }: Position): Puzzle {
  const isFullyMarked = givens.every((given, cell) => given || entries[cell] || marks[cell]);
  const open = isFullyMarked ? marks : struck.map((bits) => allDigits(size) & ~bits);
  return { grid: givens, rules, entries, candidates: open };
}
