/** Solving, counting and listing solutions. */

import { CELLS, checkBytes } from './cells.js';
import { badType, isBytes, SudokuError } from './errors.js';
import { isPlainGrid, type Position, readInput } from './input.js';
import { readCount, readLimits, readOptions } from './options.js';
import { abandon, call, runtime } from './runtime.js';
import { BAD_CELL, checked, load, setLimits } from './search.js';
import type { Batch, CountOptions, Input, Limits, SolveOptions } from './types.js';

function readPosition(input: unknown): Position {
  return isPlainGrid(input) ? { cells: input, candidates: undefined } : readInput(input);
}

/**
 * The first solution in reading order, as 81 bytes, or `null` when there is none.
 * The input is left as it is.
 */
export function solve(input: Input, options?: SolveOptions | number): Uint8Array | null {
  const settings = readOptions(options);
  const { any = false, out } = settings;
  if (typeof any !== 'boolean') throw badType('any', any, 'true or false');
  if (out !== undefined && !isPlainGrid(out)) throw badType('out', out, 'a Uint8Array of 81');
  const limits = readLimits(settings);
  const position = readPosition(input);
  // Spelled out, not passed to `call`: a closure here shows in the time of an easy puzzle.
  try {
    const instance = runtime();
    setLimits(instance, limits);
    const status = instance.engine.solve(load(instance, position), any);
    if (!checked(status, position.cells, limits)) return null;
    const { solution } = runtime().views;
    if (out === undefined) return new Uint8Array(solution);
    out.set(solution);
    return out;
  } catch (error) {
    throw abandon(error);
  }
}

/** The number of solutions, or `limit` (1000 by default) when there are more. */
export function countSolutions(input: Input, options?: CountOptions | number): number {
  const settings = readOptions(options);
  const limit = readCount('limit', settings.limit, 1000);
  const limits = readLimits(settings);
  const position = readPosition(input);
  return call((instance) => {
    setLimits(instance, limits);
    return checked(instance.engine.count(load(instance, position), limit), position.cells, limits);
  });
}

/**
 * Every solution once, lazily and in reading order. Limits apply to each `next()`, and one that
 * throws `timeout` leaves the iterator where it was.
 */
export function solutions(input: Input, options?: Limits | number): IterableIterator<Uint8Array> {
  const limits = readLimits(readOptions(options));
  const position = readInput(input);
  let last: Uint8Array | undefined;
  let done = false;
  const advance = () =>
    call((instance) => {
      setLimits(instance, limits);
      if (last) instance.views.solution.set(last);
      const status = instance.engine.next_solution(load(instance, position), last !== undefined);
      return checked(status, position.cells, limits);
    });
  // The built-in prototype brings `Symbol.iterator`, and `take` and `map` where the host has them.
  const iterator = Object.create(Object.getPrototypeOf(Object.getPrototypeOf([].values())));
  iterator.next = (): IteratorResult<Uint8Array> => {
    done ||= !advance();
    if (done) return { done, value: undefined };
    last = runtime().views.solution.slice();
    return { done, value: last.slice() };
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
  if (!isBytes(grids)) throw badType('the batch', grids, 'a Uint8Array of 81 bytes a puzzle');
  if (grids.length % CELLS !== 0) {
    throw new SudokuError('bad-size', `Found ${grids.length} bytes; expected a multiple of 81.`);
  }
  const total = grids.length / CELLS;
  const batch = { solutions: new Uint8Array(grids.length), counts: new Uint8Array(total) };
  call((instance) => {
    setLimits(instance, limits);
    const turn = instance.views.counts.length;
    for (let first = 0; first < total; first += turn) {
      const count = Math.min(turn, total - first);
      instance.views.batch.set(grids.subarray(first * CELLS, (first + count) * CELLS));
      const status = instance.engine.solve_many(count);
      if (status === BAD_CELL) checkBytes(grids, true);
      checked(status, grids, limits);
      const { views } = runtime();
      batch.solutions.set(views.solutions.subarray(0, count * CELLS), first * CELLS);
      batch.counts.set(views.counts.subarray(0, count), first);
    }
  });
  return batch;
}
