/** Puzzles of any size and rules: loading them into the engine, and searching them. */

import { type ErrorCode, SudokuError } from '../errors.js';
import type { Allowance, CheckedPuzzle, Searches } from './puzzle.js';
import { checked, setLimits } from './search.js';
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
    const refusal = instance.engine.load(cells, candidates, variant?.rules ?? '{}');
    if (refusal === undefined) return action(instance.engine);
    const [code, ...words] = refusal.split(' ');
    const cause = words.join(' ');
    throw new SudokuError(code as ErrorCode, `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`);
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
    return this.search(limits, (engine) => engine.solve_loaded(any, out)) ? out : undefined;
  }

  count(limit: number, limits: Allowance): number {
    return this.search(limits, (engine) => engine.count_loaded(limit));
  }

  next(last: Uint8Array | undefined, limits: Allowance): Uint8Array | undefined {
    if (!last) return this.solve(false, limits);
    const out = last.slice();
    return this.search(limits, (engine) => engine.next_loaded(out)) ? out : undefined;
  }

  private search(limits: Allowance, action: (engine: Engine) => number): number {
    return checked(withPuzzle(this.puzzle, limits, action), this.puzzle.cells, limits);
  }
}
