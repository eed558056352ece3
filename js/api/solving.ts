/** Solving, counting and listing solutions. */

import { CELLS, checkBytes } from '../cells.js';
import { badType } from '../errors.js';
import { isPlainGrid, readBatch } from '../input/cells.js';
import { readCount, readLimits, readOptions, readOut } from '../input/options.js';
import { readInput } from '../input/puzzle.js';
import { classic } from '../runtime/classic.js';
import type { CheckedPuzzle } from '../runtime/puzzle.js';
import { BAD_CELL, checked, load, nextSolution, setLimits } from '../runtime/search.js';
import type { Batch, CountOptions, Input, Limits, SolveOptions } from '../types.js';

const copyBytes = Uint8Array.prototype.set;
const copyThroughProxy = (bytes: Uint8Array, out: Uint8Array) => out.set(bytes);

function readPuzzle(input: unknown): CheckedPuzzle {
  return isPlainGrid(input) ? { cells: input, candidates: undefined } : readInput(input);
}

/**
 * The first solution in reading order, a byte for each cell, or `null` when there is none.
 * The input is left as it is.
 */
export function solve(input: Input, options?: SolveOptions | number): Uint8Array | null {
  const settings = readOptions(options);
  const { any = false, out: callersOut } = settings;
  if (typeof any !== 'boolean') throw badType('any', any, 'true or false');
  const limits = readLimits(settings);
  const puzzle = readPuzzle(input);
  const out = readOut(callersOut, puzzle.cells.length);
  if (puzzle.variant) {
    const solution = puzzle.variant.solve(any, limits);
    if (solution) out?.set(solution);
    return solution ? (out ?? solution) : null;
  }
  // Spelled out, not passed to `call`: a closure here shows in the time of an easy puzzle.
  try {
    const instance = classic.instance();
    setLimits(instance, limits);
    const status = instance.engine.solve(load(instance, puzzle), any);
    if (!checked(status, puzzle.cells, limits)) return null;
    const { solution } = instance.views;
    if (out === undefined) return new Uint8Array(solution);
    // Not `out.set`, which may be the caller's code and overwrite `solution` by another call.
    if (ArrayBuffer.isView(out)) copyBytes.call(out, solution);
    else copyThroughProxy(solution.slice(), out);
    return out;
  } catch (error) {
    return classic.fail(error);
  }
}

/** The number of solutions, or `limit` (1000 by default) when there are more. */
export function countSolutions(input: Input, options?: CountOptions | number): number {
  const settings = readOptions(options);
  const limit = readCount('limit', settings.limit, 1000);
  const limits = readLimits(settings);
  const puzzle = readPuzzle(input);
  if (puzzle.variant) return puzzle.variant.count(limit, limits);
  return classic.call((instance) => {
    setLimits(instance, limits);
    return checked(instance.engine.count(load(instance, puzzle), limit), puzzle.cells, limits);
  });
}

/**
 * Every solution once, lazily and in reading order. Limits apply to each `next()`, and one that
 * throws `timeout` leaves the iterator where it was.
 */
export function solutions(input: Input, options?: Limits | number): IterableIterator<Uint8Array> {
  const limits = readLimits(readOptions(options));
  const puzzle = readInput(input);
  puzzle.variant?.check();
  let last: Uint8Array | undefined;
  let done = false;
  // The built-in prototype brings `Symbol.iterator`, and `take` and `map` where the host has them.
  const iterator = Object.create(Object.getPrototypeOf(Object.getPrototypeOf([].values())));
  iterator.next = (): IteratorResult<Uint8Array> => {
    if (!done) last = nextSolution(puzzle, limits, last);
    if (!done && last) return { done, value: last.slice() };
    done = true;
    return { done, value: undefined };
  };
  iterator.return = (value: unknown): IteratorResult<Uint8Array> => {
    done = true;
    return { done, value };
  };
  return iterator;
}

/** Solves grids of 81 bytes, end to end, and finds out for each whether its solution is unique. */
export function solveMany(grids: Uint8Array, options?: Limits | number): Batch {
  const limits = readLimits(readOptions(options));
  const bytes = readBatch(grids);
  const total = bytes.length / CELLS;
  const batch = { solutions: new Uint8Array(bytes.length), counts: new Uint8Array(total) };
  classic.call((instance) => {
    setLimits(instance, limits);
    const turn = instance.views.counts.length;
    for (let first = 0; first < total; first += turn) {
      const count = Math.min(turn, total - first);
      instance.views.batch.set(bytes.subarray(first * CELLS, (first + count) * CELLS));
      const status = instance.engine.solve_many(count);
      if (status === BAD_CELL) checkBytes(bytes, true);
      checked(status, bytes, limits);
      const { views } = instance;
      batch.solutions.set(views.solutions.subarray(0, count * CELLS), first * CELLS);
      batch.counts.set(views.counts.subarray(0, count), first);
    }
  });
  return batch;
}
