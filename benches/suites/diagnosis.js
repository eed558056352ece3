// `analyze` on large and irregular puzzles, where explaining a verdict is far harder than reaching it.

import { analyze, conflicts, countSolutions, generate, SudokuError, solve } from 'ninefold';
import { median, milliseconds } from '../lib/measure.js';
import { createRandom, disguise, permutation } from '../lib/random.js';
import { repaired } from '../lib/slips.js';
import { figure, printTable } from '../lib/table.js';
import { readVariants } from '../lib/variant-sets.js';

/** @typedef {import('../lib/random.js').Random} Random */
/** @typedef {{ grid: Uint8Array, rules?: import('ninefold').Rules }} Puzzle */

const PUZZLES = 4;
const SHORT_TIMEOUT_MS = 50;
/** It sets how hard the project's own 25×25 puzzles are. */
const STEPS_PER_DIG = 10_000;
const PUBLIC_SETS = ['16x16', '25x25', 'jigsaw', 'killer-hard'];

/**
 * Erases each digit that a short search shows to be needless.
 * @param {Puzzle} solved
 * @param {Random} random
 */
function dig(solved, random) {
  const puzzle = { ...solved, grid: solved.grid.slice() };
  for (const cell of permutation(puzzle.grid.length, random)) {
    puzzle.grid[cell] = 0;
    if (countSoon(puzzle, STEPS_PER_DIG) !== 1) puzzle.grid[cell] = solved.grid[cell] ?? 0;
  }
  return puzzle;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} maxWork
 */
function countSoon(puzzle, maxWork) {
  try {
    return countSolutions(puzzle, { limit: 2, maxWork });
  } catch (error) {
    if (!(error instanceof SudokuError && error.code === 'timeout')) throw error;
  }
}

/**
 * Regions that lie all over the grid have hardly any solutions, so a sparse grid is hard to fill.
 * @param {Random} random
 */
function scatteredJigsaw(random) {
  const { solution } = generate({ seed: random(2 ** 32) });
  const unused = Array.from({ length: 10 }, () => permutation(9, random));
  const regions = Array.from(solution, (digit) => unused[digit]?.pop() ?? 0);
  return dig({ grid: solution, rules: { regions } }, random);
}

/** @param {Random} random */
function largest(random) {
  const solution = /** @type {Uint8Array} */ (solve(new Uint8Array(625), { any: true }));
  return dig({ grid: disguise(solution, random) }, random);
}

/** @param {import('ninefold').GenerateOptions} options */
const generated = (options) => (/** @type {Random} */ random) =>
  generate({ ...options, seed: random(2 ** 32) });

/** @type {Record<string, (random: Random) => Puzzle>} */
const OWN_SETS = {
  '16x16': generated({ size: 16 }),
  '25x25': largest,
  'scattered jigsaw': scatteredJigsaw,
  'jigsaw 16x16': generated({ size: 16, rules: { regions: true } }),
  'killer 16x16': generated({ size: 16, rules: { cages: true } }),
};

/** @type {Record<string, (puzzle: Puzzle, random: Random) => Puzzle | undefined>} */
const FAULTS = {
  'a wrong digit'(puzzle, random) {
    const size = Math.sqrt(puzzle.grid.length);
    for (const choice of permutation(size ** 3, random)) {
      const [cell, digit] = [Math.floor(choice / size), (choice % size) + 1];
      if (!puzzle.grid[cell] || puzzle.grid[cell] === digit) continue;
      const typed = { ...puzzle, grid: puzzle.grid.map((it, at) => (at === cell ? digit : it)) };
      if (conflicts(typed).length === 0) return typed;
    }
  },
  'a wrong sum'({ grid, rules }, random) {
    if (!rules?.cages) return;
    const wrong = random(rules.cages.length);
    const cages = rules.cages.map((it, at) =>
      at === wrong ? { ...it, sum: (it.sum ?? 0) + 1 } : it,
    );
    return { grid, rules: { ...rules, cages } };
  },
  'missing givens'(puzzle, random) {
    if (!puzzle.grid.some(Boolean)) return;
    return { ...puzzle, grid: puzzle.grid.map((digit) => (random(10) ? digit : 0)) };
  },
};

/**
 * Times one analysis, and fails if it lists anything untrue.
 * @param {Puzzle} typed
 * @param {Puzzle} [meant]
 */
function measure(typed, meant) {
  /** @type {import('ninefold').Analysis[]} */
  const results = [];
  const time = milliseconds(() => results.push(analyze(typed)));
  const [analysis] = results;
  if (!analysis || analysis.status === 'unique') return [];
  const mended = analysis.repairs.map((repair) => repaired(typed.grid, repair));
  const claims = mended.map((grid) => ({ grid, count: 1 }));
  if (analysis.status === 'multiple') {
    claims.push({ grid: repaired(typed.grid, { edits: analysis.addClues }), count: 1 });
  } else if (analysis.status === 'unsolvable') {
    const { core } = analysis;
    claims.push({ grid: typed.grid.map((it, cell) => (core.includes(cell) ? it : 0)), count: 0 });
  }
  if (
    claims.some(({ grid, count }) => countSolutions({ ...typed, grid }, { limit: 2 }) !== count)
  ) {
    throw new Error(`An untrue analysis of ${JSON.stringify({ ...typed, grid: [...typed.grid] })}`);
  }
  const hurried = milliseconds(() => {
    try {
      analyze(typed, { timeoutMs: SHORT_TIMEOUT_MS });
    } catch (error) {
      if (!(error instanceof SudokuError && error.code === 'timeout')) throw error;
    }
  });
  const isRestored = mended.some((grid) => grid.join() === meant?.grid.join());
  return [{ time, hurried, isPartial: Boolean(analysis.partial), isRestored }];
}

/**
 * @param {string} name
 * @param {string} fault
 * @param {ReturnType<typeof measure>} runs
 */
function rowOf(name, fault, runs) {
  const times = runs.map(({ time }) => time);
  return [
    name,
    fault,
    String(runs.length),
    figure(median(times)),
    figure(Math.max(...times)),
    String(runs.filter(({ isPartial }) => isPartial).length),
    fault === 'a wrong digit' ? String(runs.filter(({ isRestored }) => isRestored).length) : '',
    figure(Math.max(...runs.map(({ hurried }) => hurried))),
  ];
}

/** @param {import('../run.js').Settings} settings */
export default function diagnosis({ folder, only, seed }) {
  const random = createRandom(seed);
  const rows = [];
  for (const name of only ?? (folder ? PUBLIC_SETS : Object.keys(OWN_SETS))) {
    const published = folder ? readVariants(folder, name) : [];
    const draw = () => {
      const puzzle = OWN_SETS[name] && !folder ? OWN_SETS[name](random) : undefined;
      const { grid, rules } = puzzle ?? published[random(published.length)]?.puzzle ?? {};
      if (!grid) throw new Error(`There is no set ${name}`);
      return rules ? { grid, rules } : { grid: disguise(grid, random) };
    };
    const puzzles = Array.from({ length: PUZZLES }, draw);
    for (const [fault, spoil] of Object.entries(FAULTS)) {
      const runs = puzzles.flatMap((puzzle) => {
        const typed = spoil(puzzle, random);
        return typed ? measure(typed, puzzle) : [];
      });
      if (runs.length > 0) rows.push(rowOf(name, fault, runs));
    }
  }
  for (const size of only ? [] : [16, 25]) {
    rows.push(rowOf(`${size}x${size}`, 'no givens', measure({ grid: new Uint8Array(size ** 2) })));
  }
  const hurried = `Worst with a timeoutMs of ${SHORT_TIMEOUT_MS}`;
  printTable('analyze, in Node, in milliseconds', [
    ['Set', 'Fault', 'Puzzles', 'Median', 'Worst', 'Partial', 'True repair listed', hurried],
    ...rows,
  ]);
}
