// This build beside another, whose dist/ folder is FOLDER: a sample of each kind of work.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as ninefold from 'ninefold';
import { capture } from '../../scripts/toolchain/shell.js';
import { pack } from '../lib/grids.js';
import { interleave, median } from '../lib/measure.js';
import { createRandom } from '../lib/random.js';
import { randomPuzzle } from '../lib/sets.js';
import { slip } from '../lib/slips.js';
import { figure, printTable } from '../lib/table.js';

/** @typedef {(build: typeof ninefold) => unknown} Work */

const COLD_STARTS = 25;

/**
 * @param {number} seed
 * @returns {Record<string, Work>}
 */
function samples(seed) {
  const random = createRandom(seed);
  const seeds = (/** @type {number} */ length) => Array.from({ length }, () => random(2 ** 30));
  const make = (/** @type {number} */ count, /** @type {ninefold.GenerateOptions} */ options) =>
    seeds(count).map((it) => ninefold.generate({ ...options, seed: it }));
  /** @type {<Item>(items: Item[], act: (build: typeof ninefold, item: Item) => unknown) => Work} */
  const each = (items, act) => (build) => items.map((item) => act(build, item));
  const count = (/** @type {ninefold.Input[]} */ puzzles) =>
    each(puzzles, (build, puzzle) => build.countSolutions(puzzle, { limit: 2 }));
  const generate = (/** @type {number} */ count, /** @type {ninefold.GenerateOptions} */ options) =>
    each(seeds(count), (build, it) => build.generate({ ...options, seed: it }));

  const minimal = seeds(500).map(() => randomPuzzle(0, random));
  const batch = pack(minimal);
  const out = new Uint8Array(81);
  const [hard, extreme] = [make(40, { level: 'hard' }), make(4, { level: 'extreme' })];
  const killers = make(20, { rules: { cages: true } });
  const slipped = hard.map(({ grid }) => slip(grid, random).slipped);
  const written = (/** @type {ninefold.Style} */ style) =>
    each([minimal.map((it) => ninefold.format(it, style)).join('\n\n')], (build, text) =>
      build.parse(text),
    );
  return {
    solveMany: (build) => build.solveMany(batch).counts,
    'solve, with out': each(minimal, (build, grid) => build.solve(grid, { out })?.[80]),
    'count, 6×6': count(make(100, { size: 6 })),
    'count, 16×16': count(make(6, { size: 16 })),
    'count, diagonal': count(make(30, { rules: { diagonals: true } })),
    'count, jigsaw': count(make(30, { rules: { regions: true } })),
    'count, Killer': count(killers),
    conflicts: each(slipped, (build, grid) => build.conflicts(grid)),
    analyze: each(slipped, (build, grid) => build.analyze(grid)),
    'hint, a single': each(hard, (build, puzzle) => build.hint(puzzle)),
    'explain, hard': each(hard, (build, puzzle) => build.explain(puzzle)),
    'explain, extreme': each(extreme, (build, puzzle) => build.explain(puzzle)),
    'rate, hard': each(hard, (build, puzzle) => build.rate(puzzle)),
    'rate, extreme': each(extreme, (build, puzzle) => build.rate(puzzle)),
    'generate, medium': generate(50, { level: 'medium' }),
    'generate, expert': generate(10, { level: 'expert' }),
    'generate, Killer': generate(5, { rules: { cages: true } }),
    'parse, lines': written('line'),
    'parse, grids': written('grid'),
    'parse, JSON': written('json'),
  };
}

/**
 * In a new process: the milliseconds to the first classic answer, and those of the first hint.
 * @param {string} url
 */
function coldStart(url) {
  const script = `
    const start = performance.now();
    const { hint, solve } = await import(${JSON.stringify(url)});
    const grid = solve(new Uint8Array(81));
    const solved = performance.now();
    hint(grid.fill(0, 80));
    console.log(JSON.stringify([solved - start, performance.now() - solved]));`;
  return JSON.parse(capture(process.execPath, ['--input-type=module', '-e', script]) ?? '');
}

/**
 * @param {string} name
 * @param {number[][]} rounds for each, the other build's time and this one's
 */
function row(name, rounds) {
  const times = [0, 1].map((at) => figure(median(rounds.map((pair) => pair[at] ?? 0))));
  return [name, ...times, median(rounds.map(([other = 0, own = 0]) => own / other)).toFixed(2)];
}

/** @param {import('../run.js').Settings} settings */
export default async function against({ folder, only, rounds, seed }) {
  if (!folder) throw new Error('Name the dist folder of the other build.');
  const urls = [pathToFileURL(join(folder, 'index.js')).href, import.meta.resolve('ninefold')];
  const builds = await Promise.all(urls.map((url) => import(url)));
  const isWanted = (/** @type {string} */ name) => only?.some((it) => name.includes(it)) ?? true;
  const rows = [['Work', 'Other, ms', 'This, ms', 'Times as long']];
  for (const [name, work] of Object.entries(samples(seed)).filter(([name]) => isWanted(name))) {
    assert.deepEqual(work(builds[1]), work(builds[0]), `The builds disagree on ${name}`);
    const runs = builds.map((build) => () => work(build));
    rows.push(row(name, interleave(runs, rounds)));
  }
  if (isWanted('cold')) {
    const starts = Array.from({ length: COLD_STARTS }, () => urls.map(coldStart));
    for (const [at, name] of ['cold, to the first answer', 'cold, the first hint'].entries()) {
      const times = starts.map((pair) => pair.map((start) => start[at]));
      rows.push(row(name, times));
    }
  }
  printTable('This build beside the other', rows);
}
