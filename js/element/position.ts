/** Everything that undo covers, as plain values that are never changed in place. */

import { candidates, conflicts, format, type Input, type Puzzle, parse } from '../index.js';
import { ALL_CELLS, bitOf, CELLS, SIZE } from './geometry.js';

/** In `enter` the digits typed are givens. In `play` the givens are locked. */
export type Mode = 'enter' | 'play';

/** A number for each cell. */
export type Layer = readonly number[];

export const COLOURS = ['yellow', 'green', 'blue', 'purple', 'pink', 'orange'];
export const ALL_DIGITS = (1 << SIZE) - 1;

/** The layers, with the largest number that each may hold. */
export const LAYER_LIMITS = {
  givens: SIZE,
  entries: SIZE,
  /** What Solve showed. It lies over the entries, which are still there when it is taken away. */
  solution: SIZE,
  marks: ALL_DIGITS,
  /** Marks that were there and were removed. */
  struck: ALL_DIGITS,
  colours: COLOURS.length,
};

export type LayerName = keyof typeof LAYER_LIMITS;
export const LAYERS = Object.keys(LAYER_LIMITS) as LayerName[];

export interface Position extends Record<LayerName, Layer> {
  mode: Mode;
  title: string;
  seconds: number;
  cursor: number;
}

export const EMPTY: Layer = ALL_CELLS.map(() => 0);

export const BLANK: Position = {
  mode: 'play',
  title: '',
  seconds: 0,
  cursor: 0,
  givens: EMPTY,
  entries: EMPTY,
  solution: EMPTY,
  marks: EMPTY,
  struck: EMPTY,
  colours: EMPTY,
};

/** The digit that each cell shows. */
export function digitsIn({ givens, solution, entries }: Position): number[] {
  return givens.map((given, cell) => given || solution[cell] || entries[cell] || 0);
}

export function isSolvedByHand(position: Position): boolean {
  const digits = digitsIn(position);
  const isFilled = digits.every(Boolean) && position.entries.some(Boolean);
  return isFilled && !position.solution.some(Boolean) && conflicts(digits).length === 0;
}

/** The cells where `digit` in `cell` rules that digit out. The engine knows the rules. */
export function peersOf(cell: number, digit = 1): number[] {
  const open = candidates(ALL_CELLS.map((other) => (other === cell ? digit : 0)));
  return ALL_CELLS.filter((other) => other !== cell && !((open[other] ?? 0) & bitOf(digit)));
}

/**
 * The position as the engine's teaching functions take it. Many players mark only a few of a cell's
 * candidates, so until every blank has marks, a digit is ruled out only if its mark was removed.
 */
export function toPuzzle({ givens, entries, marks, struck }: Position): Puzzle {
  const isFullyMarked = ALL_CELLS.every((cell) => givens[cell] || entries[cell] || marks[cell]);
  const open = isFullyMarked ? marks : struck.map((bits) => ALL_DIGITS & ~bits);
  return { grid: givens, entries, candidates: open };
}

/** Throws the engine's own error for anything that is not one classic 9×9 puzzle. */
export function fromInput(input: Input): Position {
  conflicts(input);
  const puzzle = asPuzzle(input);
  const givens = cellsOf({ grid: puzzle.grid, rules: puzzle.rules });
  const filled = puzzle.entries == null ? EMPTY : cellsOf(puzzle.entries);
  const entries = filled.map((digit, cell) => (givens[cell] ? 0 : digit));
  const marks = ALL_CELLS.map((cell) => (givens[cell] ? 0 : (puzzle.candidates?.[cell] ?? 0)));
  const struck = marks.map((bits) => bits && ALL_DIGITS & ~bits);
  const title = typeof puzzle.title === 'string' ? puzzle.title : '';
  return { ...BLANK, givens, entries, marks, struck, title };
}

function asPuzzle(input: Input): Puzzle {
  if (typeof input === 'string') return parse(input)[0] as Puzzle;
  if (!('grid' in input)) return { grid: input };
  if (typeof input.grid !== 'string') return input;
  const read = asPuzzle(input.grid);
  return { ...read, ...input, grid: read.grid };
}

/** A line holds no rules, so `format` refuses any that the board could not draw. */
function cellsOf(input: Input): Layer {
  return Array.from(format(input, 'line').slice(0, CELLS), (digit) => Number(digit) || 0);
}
