/** Solutions cross between threads in pages, since a message costs more than finding one does. */

import { readLimits, readOptions } from '../input/options.js';
import { readInput } from '../input/puzzle.js';
import { nextSolution } from '../runtime/search.js';
import type { Limits } from '../types.js';

export interface Page {
  solutions: Uint8Array[];
  done: boolean;
}

/** A page is sent short rather than late. */
const PAGE_MS = 10;

/** Up to `size` solutions after `last`. Any worker can continue where another stopped. */
export function solutionsPage(
  input: unknown,
  options: Limits | undefined,
  last: Uint8Array | undefined,
  size: number,
): Page {
  const limits = readLimits(readOptions(options));
  const position = readInput(input);
  const solutions: Uint8Array[] = [];
  const deadline = performance.now() + PAGE_MS;
  try {
    do {
      const next = nextSolution(position, limits, solutions[solutions.length - 1] ?? last);
      if (next === undefined) return { solutions, done: true };
      solutions.push(next);
    } while (solutions.length < size && performance.now() < deadline);
  } catch (error) {
    // The caller may never ask for the solution that failed. If it does, it starts the next page.
    if (solutions.length === 0) throw error;
  }
  return { solutions, done: false };
}
