// The slowest grids known, in units of the `sudoku` crate's mean time on a hard set.

import { analyze, countSolutions, solve } from 'ninefold';
import { fail } from '../../scripts/toolchain/shell.js';
import { interleave, median } from '../lib/measure.js';
import { loadPeer } from '../lib/peer.js';
import { createRandom, disguise } from '../lib/random.js';
import { loadSets } from '../lib/sets.js';
import { figure, printTable } from '../lib/table.js';
import { worstGrids } from '../lib/worst.js';

const DISGUISES = 20;
// Steps only approximate time, so this many of the grids with the most steps are timed.
const FINALISTS = 4;

/** @type {Record<string, (grid: Uint8Array) => unknown>} */
const QUESTIONS = { count: (grid) => countSolutions(grid, { limit: 2 }), solve, analyze };

/** @param {import('../run.js').Settings} settings */
export default async function worst({ folder, seed, rounds }) {
  const peer = await loadPeer();
  const [unit = fail('the folder has no hardest1106.txt.')] = loadSets(folder, seed, [
    'hardest1106',
    'famous-hard',
  ]);
  const puzzles = 375;
  const batch = new peer.Batch(unit.bytes.subarray(0, puzzles * 81));
  const gauge = new peer.Gauge();
  const random = createRandom(seed);
  const grids = worstGrids(folder).flatMap((grid) => [
    grid,
    ...Array.from({ length: DISGUISES }, () => disguise(grid, random)),
  ]);

  const rows = Object.entries(QUESTIONS).map(([question, ask]) => {
    const finalists = grids
      .map((grid) => ({ grid, work: gauge.work(question, grid) }))
      .sort((a, b) => b.work - a.work)
      .slice(0, FINALISTS);
    const contenders = finalists.map(({ grid }) => ask.bind(null, grid));
    const times = interleave([() => batch.run_peer(), ...contenders], rounds);
    const slowest = (/** @type {(round: number[]) => number} */ unitOf) =>
      Math.max(
        ...finalists.map((_, at) => median(times.map((it) => (it[at + 1] ?? 0) / unitOf(it)))),
      );
    const inUnits = slowest(([crate = 0]) => crate / puzzles);
    return [question, String(finalists[0]?.work), figure(slowest(() => 1)), figure(inUnits)];
  });
  printTable(`The slowest of ${grids.length} grids, in Node`, [
    ['Question', 'Steps', 'ms', `Times the crate's mean on ${unit.name}`],
    ...rows,
  ]);
}
