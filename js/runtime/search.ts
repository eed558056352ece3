/** What every searching call does around the engine: set limits, load a puzzle, read the status. */

import { checkBytes } from '../cells.js';
import { SudokuError } from '../errors.js';
import type { Limits } from '../types.js';
import { type Classic, classic } from './classic.js';
import { longestSearchMs } from './clock.js';
import type { CheckedPuzzle } from './puzzle.js';

// The twins of `Failure` in src/wasm/status.rs.
export const BAD_CELL = -1;
const OUT_OF_TIME = -2;

interface Limited {
  engine: { set_limits(timeoutMs: number, maxWork: number): void };
  limited: boolean;
}

export function setLimits(runtime: Limited, limits: Required<Limits> | undefined): void {
  const limited = limits !== undefined || longestSearchMs < Infinity;
  if (!limited && !runtime.limited) return;
  const timeoutMs = Math.min(limits?.timeoutMs ?? Infinity, longestSearchMs);
  runtime.engine.set_limits(timeoutMs, limits?.maxWork ?? Infinity);
  runtime.limited = limited;
}

/** Copies a puzzle into the engine, and says whether it has candidates. */
export function load({ views }: Classic, { cells, candidates }: CheckedPuzzle): boolean {
  views.givens.set(cells);
  if (candidates !== undefined) views.candidates.set(candidates);
  return candidates !== undefined;
}

/** Passes on a count or a flag, and throws for a failure. */
export function checked(status: number, cells: Uint8Array, limits: Limits | undefined): number {
  if (status >= 0) return status;
  if (status === BAD_CELL) checkBytes(cells);
  throw status === OUT_OF_TIME ? timeout('timeoutMs', limits) : timeout('maxWork', limits);
}

export function timeout(limit: keyof Limits, limits: Limits | undefined): SudokuError {
  const message = `The search did not finish within its ${limit} of ${limits?.[limit]}.`;
  return new SudokuError('timeout', message);
}

/** The solution after `last` in reading order, or without `last` the first. */
export function nextSolution(
  puzzle: CheckedPuzzle,
  limits: Required<Limits> | undefined,
  last: Uint8Array | undefined,
): Uint8Array | undefined {
  if (puzzle.variant) return puzzle.variant.next(last, limits);
  return classic.call((instance) => {
    setLimits(instance, limits);
    if (last) instance.views.solution.set(last);
    const status = instance.engine.next_solution(load(instance, puzzle), last !== undefined);
    return checked(status, puzzle.cells, limits) ? instance.views.solution.slice() : undefined;
  });
}
