/** The shapes that the package takes and returns. */

import type { Rules } from './generated/rules.js';
import type { Message } from './message.js';

export type { Rules };

/** A digit as `5` or `'5'`, and above 9 as `10`, `'10'` or `'A'`. A blank is `0`, `'0'`, `'.'`, `''` or `null`. */
export type Value = number | string | null;

/** Cells row by row (a `Uint8Array` is the fast form), rows of cells, or one puzzle as text. */
export type Grid = ArrayLike<Value> | readonly ArrayLike<Value>[] | readonly string[] | string;

export type Input = Grid | Puzzle;

export interface Puzzle {
  /** The givens. */
  grid: Grid;
  /** Absent for the usual rules of the grid's size. */
  rules?: Rules;
  /** A player's digits. Solving and diagnosing ignore them. */
  entries?: Grid;
  /** A number for each cell, with bit d − 1 set while digit d is open. Ignored on filled cells. */
  candidates?: ArrayLike<number>;
  title?: string;
}

/** A puzzle as the package returns it. */
export interface ParsedPuzzle extends Puzzle {
  grid: Uint8Array;
}

/** When a limit runs out, the call throws `timeout`. Only `analyze` may return a partial result. */
export interface Limits {
  timeoutMs?: number;
  /** Search steps. Unlike time, they are the same on every run and every host. */
  maxWork?: number;
}

export interface SolveOptions extends Limits {
  /** Return whichever solution turns up first, not the first in reading order. */
  any?: boolean;
  /** A byte for each cell, to fill and return, in place of a new array. */
  out?: Uint8Array;
}

export interface CountOptions extends Limits {
  /** Stop counting here. The default is 1000, and `Infinity` is allowed. */
  limit?: number;
}

export interface Batch {
  /** 81 bytes for each puzzle: a solution, or zeros. */
  solutions: Uint8Array;
  /** For each puzzle 0, 1, or 2 for "two or more". */
  counts: Uint8Array;
}

/** A digit in a cell. Cells are numbered `row * size + column`, from 0. */
export interface Placement {
  cell: number;
  digit: number;
}

/** Filled cells that break a rule outright. */
export interface Conflict {
  /** `row * size + column`, from 0. */
  cells: number[];
  /** A kind of house, such as `'row'`, or a rule, such as `'cage'` or `'antiKnight'`. */
  rule: string;
  /** Which one, from 0, where there are several. */
  index?: number;
}

/** Cells that hold each digit once. */
export interface House {
  /** `'row'`, `'column'`, `'box'`, `'region'`, `'diagonal'`, `'window'` or `'group'`. */
  kind: string;
  index: number;
  /** In reading order. */
  cells: number[];
  /** Where grids overlap, the first of `rules.grids` that has this house. */
  grid?: number;
  /** Where grids overlap, what a person calls it, such as `row 4 in the top left grid`. */
  name?: string;
  /** The same, as an id and arguments. */
  message?: Message;
}

/** Nine rows, or 81 cells, that can be written to. */
export type Board = MutableList<Value> | MutableList<Value>[];

export interface MutableList<T> {
  readonly length: number;
  [index: number]: T;
}
