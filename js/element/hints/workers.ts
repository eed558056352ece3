/** The one pool that all the boards of a page share. */

import { createPool, type ErrorCode, type Pool, SudokuError } from '../../index.js';

let shared: Pool | undefined;

/** Makes the boards search in this pool. A page whose CSP forbids `blob:` workers needs it. */
export function usePool(pool: Pool): void {
  shared = pool;
}

export function pool(): Pool {
  shared ??= createPool({ workers: 2 });
  return shared;
}

export const hasCode = (error: unknown, code: ErrorCode) =>
  error instanceof SudokuError && error.code === code;
