// How well and how fast `analyze` finds a slip. FOLDER holds sudoku-exchange.tsv.

import { analyze, countSolutions, format, generate, solve } from 'ninefold';
import { median } from '../lib/measure.js';
import { createRandom, permutation } from '../lib/random.js';
import { loadRated } from '../lib/rated.js';
import { randomPuzzle } from '../lib/sets.js';
import { MODEL, repaired, slip } from '../lib/slips.js';
import { figure, printTable } from '../lib/table.js';

const PUZZLES = 2000;
const KILLERS = 200;

/** @param {import('ninefold').Input} mended */
function assertSound(mended) {
  if (countSolutions(mended, { limit: 2 }) === 1) return;
  throw new Error(`A repair left no unique solution: ${format(mended, 'json')}`);
}

/**
 * @param {Uint8Array} intended
 * @param {import('../lib/random.js').Random} random
 */
function trial(intended, random) {
  const { kind, slipped } = slip(intended, random);
  const start = performance.now();
  const analysis = analyze(slipped);
  const ms = performance.now() - start;
  if (analysis.status === 'unique') return [];
  const mended = analysis.repairs.map((repair) => repaired(slipped, repair));
  mended.forEach(assertSound);
  const solution = String(solve(intended));
  return {
    kind,
    ms,
    repairs: mended.length,
    isListed: mended.some((grid) => String(solve(grid)) === solution),
    isFirst: String(mended[0]) === String(intended),
  };
}

/**
 * A new Killer with one sum wrong by up to 3.
 * @param {import('../lib/random.js').Random} random
 */
function killerTrial(random) {
  const { grid, rules } = generate({ seed: random(2 ** 30), rules: { cages: true } });
  const cages = rules?.cages ?? [];
  const index = random(cages.length);
  const { cells = [], sum = 0 } = cages[index] ?? {};
  const error = (1 + random(3)) * (sum > 3 && random(2) ? -1 : 1);
  const mistyped = cages.map((cage, at) => (at === index ? { cells, sum: sum + error } : cage));
  const start = performance.now();
  const analysis = analyze({ grid, rules: { cages: mistyped } });
  const ms = performance.now() - start;
  const listed = 'sumRepairs' in analysis ? (analysis.sumRepairs ?? []) : [];
  for (const repair of listed) {
    const mended = mistyped.map((cage, at) =>
      at === repair.index ? { ...cage, sum: repair.sum } : cage,
    );
    assertSound({ grid, rules: { cages: mended } });
  }
  const rank = listed.findIndex((it) => it.index === index && it.sum === sum);
  if (rank < 0) throw new Error(`The true sum is not among the repairs: ${analysis.message}`);
  return { ms, isFirst: rank === 0 };
}

/** @param {import('../run.js').Settings} settings */
export default function repairs({ folder, seed }) {
  const random = createRandom(seed);
  const puzzles = folder
    ? loadRated(folder, 'sudoku-exchange').map(({ grid }) => grid)
    : Array.from({ length: PUZZLES }, () => randomPuzzle([0, 28, 34][random(3)] ?? 0, random));
  const sample = permutation(puzzles.length, random).slice(0, PUZZLES);
  const trials = sample.flatMap((at) => trial(puzzles[at] ?? new Uint8Array(81), random));

  console.log(`\n${MODEL}`);
  const rows = ['change', 'move', 'swap', 'shift', 'skip', 'all'].map((kind) => {
    const some = trials.filter((it) => kind === 'all' || it.kind === kind);
    const mean = (/** @type {(it: (typeof trials)[0]) => number | boolean} */ value) =>
      some.reduce((sum, it) => sum + Number(value(it)), 0) / some.length;
    const shares = [
      mean((it) => it.isListed),
      mean((it) => it.isFirst),
      mean((it) => 1 / it.repairs),
    ];
    const percents = shares.map((share) => `${(share * 100).toFixed(1)}%`);
    return [kind, String(some.length), mean((it) => it.repairs).toFixed(1), ...percents];
  });
  printTable(`Of ${sample.length} slips, those that left no unique solution`, [
    ['Slip', 'Puzzles', 'Repairs listed', 'True one listed', 'First', 'First in a random order'],
    ...rows,
  ]);
  const times = trials.map(({ ms }) => ms);
  console.log(
    `\nanalyze: median ${figure(median(times))} ms, worst ${figure(Math.max(...times))} ms`,
  );

  const killers = Array.from({ length: KILLERS }, () => killerTrial(random));
  const firsts = killers.filter(({ isFirst }) => isFirst).length;
  const killerTimes = killers.map(({ ms }) => ms);
  console.log(`\nOf ${KILLERS} Killers with one wrong sum, ${firsts} have the true repair first.`);
  console.log(
    `analyze: median ${figure(median(killerTimes))} ms, worst ${figure(Math.max(...killerTimes))} ms`,
  );
}
