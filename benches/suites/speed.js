// Time to solve a puzzle and prove it unique, beside the `sudoku` crate.

import { writeFileSync } from 'node:fs';
import { fail } from '../../scripts/toolchain/shell.js';
import { drawChart } from '../lib/chart.js';
import { HOSTS } from '../lib/hosts.js';
import { median } from '../lib/measure.js';
import { loadPeer } from '../lib/peer.js';
import { loadSets } from '../lib/sets.js';
import { figure, printTable } from '../lib/table.js';

/** @param {import('../run.js').Settings} settings */
export default async function speed({ folder, seed, only, hosts, rounds, backend, chart }) {
  const peer = await loadPeer();
  const sets = loadSets(folder, seed, only);
  if (sets.length === 0) fail('there is no set to measure: a set is a .txt file of puzzles.');
  const guesses = sets.map(({ bytes }) => new peer.Batch(bytes).guesses());

  const series = [];
  for (const host of hosts) {
    const run = HOSTS[host] ?? fail(`--host ${host}: expected ${Object.keys(HOSTS).join(', ')}.`);
    const outcome = await run({ sets, rounds, backend, peer });
    const results = sets.map(({ name, bytes }, index) => {
      const times = outcome.rounds[index] ?? [];
      const micros = (/** @type {number} */ solver) =>
        (median(times.map((round) => round[solver] ?? 0)) * 1000 * 81) / bytes.length;
      const speedUp = median(times.map(([ours = 0, theirs = 0]) => theirs / ours));
      const row = [name, figure(micros(0)), (guesses[index] ?? 0).toFixed(2), figure(micros(1))];
      return { row, speedUp };
    });
    series.push({ name: outcome.title, values: results.map(({ speedUp }) => speedUp) });
    const mean = results.reduce((all, { speedUp }) => all * speedUp, 1) ** (1 / results.length);
    printTable(outcome.title, [
      ['Set', 'Ninefold, µs', 'Guesses', '`sudoku` crate, µs', 'Times as fast'],
      ...results.map(({ row, speedUp }) => [...row, speedUp.toFixed(2)]),
      ['geometric mean', '', '', '', mean.toFixed(2)],
    ]);
  }
  if (chart)
    writeFileSync(
      chart,
      drawChart(
        sets.map(({ name }) => name),
        series,
      ),
    );
}
