/** Puzzles of any size and rules: loading them into the engine, and searching them. */

import type { Allowance, CheckedPuzzle, Searches } from './puzzle.js';
import { errorOf } from './reports.js';
import { setLimits } from './search.js';
import { type Engine, whole } from './whole.js';

const NO_CANDIDATES = new Uint32Array();

/** Loads any puzzle, classic ones too, and runs one call on it. */
export function withPuzzle<T>(
  { cells, candidates = NO_CANDIDATES, variant }: CheckedPuzzle,
  limits: Allowance,
  action: (engine: Engine) => T,
): T {
  return whole.call((instance) => {
    setLimits(instance, limits);
    try {
      instance.engine.load(cells, candidates, variant?.rules ?? '{}');
      return action(instance.engine);
    } catch (thrown) {
      throw errorOf(thrown, limits);
    }
  });
}

export class VariantSearch implements Searches {
  constructor(
    private readonly puzzle: CheckedPuzzle,
    readonly rules: string,
  ) {}

  check(): void {
    withPuzzle(this.puzzle, undefined, () => {});
  }

  solve(any: boolean, limits: Allowance): Uint8Array | undefined {
    const out = new Uint8Array(this.puzzle.cells.length);
    return withPuzzle(this.puzzle, limits, (engine) => engine.solve(any, out)) ? out : undefined;
  }

  count(limit: number, limits: Allowance): number {
    return withPuzzle(this.puzzle, limits, (engine) => engine.count(limit));
  }

  next(last: Uint8Array | undefined, limits: Allowance): Uint8Array | undefined {
    if (!last) return this.solve(false, limits);
    const out = last.slice();
    return withPuzzle(this.puzzle, limits, (engine) => engine.next_solution(out)) ? out : undefined;
  }
}
