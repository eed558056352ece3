// A hill climber that looks for the grids on which Ninefold works hardest.

import { conflicts } from 'ninefold';
import { toBytes } from '../lib/grids.js';
import { loadPeer } from '../lib/peer.js';
import { createRandom, disguise } from '../lib/random.js';
import { HARD } from '../lib/sets.js';
import { printTable } from '../lib/table.js';
import { worstGrids } from '../lib/worst.js';

/** @typedef {import('../lib/random.js').Random} Random */

const SECONDS_PER_CLIMB = 10;
// A climb may wander this far below its best, to get off a local peak.
const SLACK = 0.2;
// Emptier grids take a few more steps just to fill, which lures a climb away from the hard ones.
const FEWEST_GIVENS = [0, 12, 16];
// With the usual budget the learner is out of a climb's sight until the tuned search has stalled.
const SMALL_BUDGET = 16;

/**
 * Erases, moves, changes or adds one or two givens.
 * @param {Uint8Array} grid
 * @param {Random} random
 */
function mutate(grid, random) {
  const next = grid.slice();
  for (let edits = 1 + random(2); edits > 0; edits--) {
    const givens = [...next.keys()].filter((cell) => next[cell]);
    const given = givens[random(givens.length)] ?? 0;
    const digit = next[given] ?? 0;
    const kind = random(4);
    if (kind < 2) next[given] = 0;
    if (kind === 1) next[random(81)] = digit;
    if (kind >= 2) next[kind === 2 ? given : random(81)] = 1 + random(9);
  }
  return next;
}

/**
 * The grid that takes most work among those met on a climb.
 * @param {Uint8Array} start
 * @param {(grid: Uint8Array) => number} heightOf what the climb maximises
 * @param {(grid: Uint8Array) => number} workOn
 * @param {Random} random
 */
function climb(start, heightOf, workOn, random) {
  const givensOf = (/** @type {Uint8Array} */ grid) => grid.filter(Boolean).length;
  const fewest = FEWEST_GIVENS[random(FEWEST_GIVENS.length)] ?? 0;
  let [current, peak] = [start, givensOf(start) < fewest ? 0 : heightOf(start)];
  let worst = { grid: start, work: workOn(start) };
  const end = performance.now() + SECONDS_PER_CLIMB * 1000;
  while (performance.now() < end) {
    const grid = mutate(current, random);
    if (givensOf(grid) < Math.min(fewest, givensOf(current)) || conflicts(grid).length > 0)
      continue;
    const height = givensOf(grid) < fewest ? 0 : heightOf(grid);
    if (height < peak * (1 - SLACK)) continue;
    [current, peak] = [grid, Math.max(peak, height)];
    const work = workOn(grid);
    if (work > worst.work) worst = { grid, work };
  }
  return worst;
}

/** @param {import('../run.js').Settings} settings */
export default async function run({ folder, seed, seconds, only = ['count', 'solve', 'analyze'] }) {
  const { Gauge } = await loadPeer();
  const [usual, early] = [new Gauge(), Gauge.with_budget(SMALL_BUDGET)];
  const random = createRandom(seed);
  const pick = (/** @type {Uint8Array[]} */ grids) =>
    grids[random(grids.length)] ?? new Uint8Array(81);
  const starts = {
    empty: () => pick([]),
    hard: () => disguise(pick(HARD.map(toBytes)), random),
    slow: () => pick(worstGrids(folder)),
  };
  const plans = Object.entries(starts).flatMap((start) =>
    only.map((it) => ({ start, question: it })),
  );
  const rows = [];
  while (rows.length * SECONDS_PER_CLIMB < seconds) {
    for (const { start, question } of plans) {
      const guide = random(2) ? usual : early;
      const [heightOf, workOn] = [
        guide.work.bind(guide, question),
        usual.work.bind(usual, question),
      ];
      const { grid, work } = climb(start[1](), heightOf, workOn, random);
      rows.push([grid.join('').replaceAll('0', '.'), question, start[0], String(work)]);
    }
  }
  rows.sort((a, b) => Number(b[3]) - Number(a[3]));
  printTable('The worst of each climb', [['Grid', 'Question', 'Start', 'Steps'], ...rows]);
}
