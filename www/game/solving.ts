/** Solve, and paging through several solutions. */

import { solve } from 'ninefold';
import { isClassic, keyOf, sizeOf } from '../puzzles.js';
import { board, hasCode, pool } from '../ui/page.js';

/** Most puzzles take far less than this, and a worker's reply would be most of their time. */
const ON_THE_SPOT = { timeoutMs: 8 };

/** Listing a sparse large grid could hold a worker for minutes, for an arrow that nobody asked for. */
const NEXT_LIMIT = { timeoutMs: 10_000 };

export class Solutions {
  index = 0;
  milliseconds = 0;
  /** Whether `found` holds them all. */
  isComplete = false;
  readonly found: Uint8Array[] = [];
  private hasGivenUp = false;
  private readonly puzzle = board.puzzle;
  private readonly work = new AbortController();
  private readonly list = pool.solutions(this.puzzle, { ...NEXT_LIMIT, signal: this.work.signal });

  get isCancelled(): boolean {
    return this.work.signal.aborted;
  }

  /** Whether the board still shows what this put there. */
  get isShown(): boolean {
    const found = this.found[this.index];
    const isThere = found ? board.solutionShown && board.value.join() === found.join() : true;
    return isThere && keyOf(board.puzzle) === keyOf(this.puzzle);
  }

  cancel(): void {
    this.work.abort();
  }

  async findFirst(): Promise<void> {
    const start = performance.now();
    const solution = await this.solveSoon();
    this.milliseconds = performance.now() - start;
    if (solution) this.found.push(solution);
    else this.isComplete = true;
  }

  /** Lists one past `index`, so that the pager knows whether there is a next. */
  async findBeyond(index: number): Promise<void> {
    while (!this.isComplete && !this.hasGivenUp && this.found.length <= index + 1) {
      const next = await this.list.next().catch((error) => {
        if (!hasCode(error, 'timeout')) throw error;
        this.hasGivenUp = true;
      });
      if (!next) return;
      const { value, done } = next;
      if (done) this.isComplete = true;
      else if (!this.found.some((other) => other.join() === value.join())) this.found.push(value);
    }
  }

  show(index: number): void {
    const solution = this.found[index];
    if (!solution || this.isCancelled) return;
    this.index = index;
    board.showSolution(solution);
  }

  private solveSoon(): Uint8Array | null | Promise<Uint8Array | null> {
    try {
      if (isClassic(this.puzzle)) return solve(this.puzzle, ON_THE_SPOT);
    } catch (error) {
      if (!hasCode(error, 'timeout')) throw error;
    }
    // The first solution in reading order can take far longer on a large grid.
    const any = sizeOf(this.puzzle.grid) > 9;
    return pool.solve(this.puzzle, { any, signal: this.work.signal });
  }
}
