/** The one pool that all the boards of a page share. */

import { createPool, type Pool } from '../../index.js';

let shared: Pool | undefined;

/** Makes the boards search in this pool. A page whose CSP forbids `blob:` workers needs it. */
export function usePool(pool: Pool): void {
  shared = pool;
}

export function pool(): Pool {
  shared ??= createPool({ workers: 2 });
  return shared;
}
