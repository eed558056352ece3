/** A puzzle as the engine takes it. */

import type { TextPuzzle } from '../text-types.js';
import type { Limits } from '../types.js';

export type Allowance = Required<Limits> | undefined;

/** A checked copy of the caller's puzzle. */
export interface CheckedPuzzle {
  cells: Uint8Array;
  candidates: Uint32Array | undefined;
  /** For another size, or with rules. The engine checks those when it loads them. */
  variant?: Searches | undefined;
  /** All that the grid's text has said, if it was text. */
  written?: TextPuzzle;
}

/** The solving calls reach these through the puzzle, so that `ninefold/core` can do without. */
export interface Searches {
  /** As JSON. */
  readonly rules: string;
  /** Throws now if the rules are bad. */
  check(): void;
  solve(any: boolean, limits: Allowance): Uint8Array | undefined;
  count(limit: number, limits: Allowance): number;
  /** The solution after `last` in reading order, or without `last` the first. */
  next(last: Uint8Array | undefined, limits: Allowance): Uint8Array | undefined;
}
