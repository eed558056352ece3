/** What every searching call does around the engine: set limits, load a puzzle, read the status. */

import { checkBytes } from './cells.js';
import { SudokuError } from './errors.js';
import type { Position } from './input.js';
import type { Runtime } from './runtime.js';
import type { Limits } from './types.js';

// The twins of `Failure` in src/wasm/engine.rs.
export const BAD_CELL = -1;
const OUT_OF_TIME = -2;

export function setLimits(runtime: Runtime, limits: Required<Limits> | undefined): void {
  if (limits === undefined && !runtime.limited) return;
  runtime.engine.set_limits(limits?.timeoutMs ?? Infinity, limits?.maxWork ?? Infinity);
  runtime.limited = limits !== undefined;
}

/** Copies a puzzle into the engine, and says whether it has candidates. */
export function load({ views }: Runtime, { cells, candidates }: Position): boolean {
  views.givens.set(cells);
  if (candidates !== undefined) views.candidates.set(candidates);
  return candidates !== undefined;
}

/** Passes on a count or a flag, and throws for a failure. */
export function checked(status: number, cells: Uint8Array, limits: Limits | undefined): number {
  if (status >= 0) return status;
  if (status === BAD_CELL) checkBytes(cells);
  const limit =
    status === OUT_OF_TIME ? `timeoutMs of ${limits?.timeoutMs}` : `maxWork of ${limits?.maxWork}`;
  throw new SudokuError('timeout', `The search did not finish within its ${limit}.`);
}
