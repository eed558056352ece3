/**
 * The clock that the engine reads while it searches, which is also the way to interrupt it from
 * another thread. Ending a worker is not always enough: Bun lets running wasm go on for ever.
 */

const THIRTY_YEARS_MS = 1e12;

let interrupted: Int32Array | undefined;

/** The longest that a search may take. With no deadline at all, it would never read the clock. */
export let longestSearchMs = Infinity;

/** Every search times out once the first number of this shared array is not 0. */
export function interruptOn(flag: Int32Array): void {
  interrupted = flag;
  longestSearchMs = THIRTY_YEARS_MS;
}

export function readClock(): number {
  return interrupted && Atomics.load(interrupted, 0) ? Infinity : performance.now();
}
