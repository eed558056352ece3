/** `solveMany` across the workers. */

import { CELLS, checkBytes } from '../cells.js';
import { badType, SudokuError } from '../errors.js';
import { readBatch } from '../input/cells.js';
import { readLimits, readOptions } from '../input/options.js';
import { timeout } from '../runtime/search.js';
import type { Batch } from '../types.js';
import type { Request } from './protocol.js';
import type { Scheduler } from './scheduler.js';
import type { BatchOptions, Signal } from './types.js';

/** Long enough to dwarf a message, and short enough for progress and for other calls' turns. */
const SLICE_MS = 25;
const FIRST_SLICE = 16;
const MAX_SLICE = 1 << 14;

export async function solveAcross(
  scheduler: Scheduler,
  callersGrids: Uint8Array,
  options: BatchOptions | number | undefined,
  signal: Signal | undefined,
): Promise<Batch> {
  const settings = readOptions(options);
  const { timeoutMs = Infinity, maxWork = Infinity } = readLimits(settings) ?? {};
  const { onProgress } = settings;
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw badType('onProgress', onProgress, 'a function');
  }
  const grids = readBatch(callersGrids).slice();
  const total = grids.length / CELLS;
  scheduler.check(signal);
  const batch = { solutions: new Uint8Array(grids.length), counts: new Uint8Array(total) };
  let taken = 0;
  let done = 0;
  let failed = false;
  let deadline: number | undefined;

  function request(first: number, count: number): Request {
    const now = performance.now();
    deadline ??= now + timeoutMs;
    const limits = { timeoutMs: Math.max(0, deadline - now), maxWork };
    return {
      name: 'solveMany',
      args: [grids.slice(first * CELLS, (first + count) * CELLS), limits],
    };
  }

  async function solveSlices(): Promise<void> {
    let wanted = FIRST_SLICE;
    while (taken < total && !failed) {
      // Slices shrink towards the end, so that the workers finish together. Steps are counted
      // over the whole batch, which only one worker can do.
      const share = Math.max(FIRST_SLICE, Math.ceil((total - taken) / (2 * scheduler.size)));
      const count = Math.min(total - taken, maxWork < Infinity ? total : Math.min(wanted, share));
      const first = taken;
      taken += count;
      let start = 0;
      const slice = await scheduler.run<Batch>(() => {
        start = performance.now();
        return request(first, count);
      }, signal);
      const fitting = Math.ceil((count * SLICE_MS) / (performance.now() - start));
      wanted = Math.min(fitting, count * 4, MAX_SLICE);
      batch.solutions.set(slice.solutions, first * CELLS);
      batch.counts.set(slice.counts, first);
      done += count;
      if (!failed) onProgress?.(done, total);
    }
  }

  try {
    await Promise.all(Array.from({ length: scheduler.size }, solveSlices));
    return batch;
  } catch (error) {
    failed = true;
    // A worker knows only its slice, and only the time that was left for it.
    const code = error instanceof SudokuError && error.code;
    if (code === 'bad-cell') checkBytes(grids, true);
    const isLate = code === 'timeout' && performance.now() >= (deadline ?? Infinity);
    throw isLate ? timeout('timeoutMs', { timeoutMs }) : error;
  }
}
