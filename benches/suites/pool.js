// What a pool gains on a batch from a second worker.

import { solveMany } from 'ninefold';
import { createPool } from 'ninefold/pool';
import { pack, unpack } from '../lib/grids.js';
import { median } from '../lib/measure.js';
import { loadSets } from '../lib/sets.js';
import { figure, printTable } from '../lib/table.js';

const SAMPLE_MS = 600;

/** @param {() => unknown} action */
async function milliseconds(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/**
 * Repeats a set until it is worth sharing out.
 * @param {Uint8Array} bytes
 */
async function lengthen(bytes) {
  solveMany(bytes);
  const copies = Math.ceil(SAMPLE_MS / (await milliseconds(() => solveMany(bytes))));
  return pack(Array(copies).fill(unpack(bytes)).flat());
}

/** @param {import('../run.js').Settings} settings */
export default async function pool({ folder, seed, only, rounds }) {
  const pools = [1, 2].map((workers) => createPool({ workers }));
  const rows = [['Set', 'No pool, µs', 'One worker, µs', 'Two workers, µs', 'Two over one']];
  for (const { name, bytes } of loadSets(
    folder,
    seed,
    only ?? (folder ? undefined : ['famous-hard']),
  )) {
    const grids = await lengthen(bytes);
    const contenders = [{ solveMany }, ...pools].map((solver) => () => solver.solveMany(grids));
    for (const warmUp of contenders) await warmUp();
    /** @type {number[][]} */
    const times = [];
    for (let round = 0; round < rounds; round++) {
      const turn = [];
      for (const contender of contenders) turn.push(await milliseconds(contender));
      times.push(turn);
    }
    const micros = contenders.map(
      (_, at) => (median(times.map((turn) => turn[at] ?? 0)) * 1000 * 81) / grids.length,
    );
    const speedUp = median(times.map(([, one = 0, two = 0]) => one / two));
    rows.push([name, ...micros.map(figure), speedUp.toFixed(2)]);
  }
  await Promise.all(pools.map(({ close }) => close()));
  printTable('`solveMany` in Node, by the puzzle', rows);
}
