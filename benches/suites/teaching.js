// The time that hints, ratings and explanations take in wasm. `--only` picks among the parts.

import { applyStep, explain, hint, rate, SudokuError } from 'ninefold';
import { fail } from '../../scripts/toolchain/shell.js';
import { median, milliseconds } from '../lib/measure.js';
import { loadRated, spread } from '../lib/rated.js';
import { figure, printTable } from '../lib/table.js';

const HINTED_PUZZLES = 700;
const HARD_RATED_PUZZLES = 200;
const EXPLAINED_PUZZLES = 20;
const TIMEOUT_MS = 50;

/** @typedef {(folder: string | undefined) => string[][]} Part rows of a name, a count and times */

/**
 * @param {string} name
 * @param {number[]} times
 */
function row(name, times) {
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  const worst = times.reduce((most, time) => Math.max(most, time), 0);
  return [name, `${times.length}`, ...[median(times), mean, worst].map(figure)];
}

/** @type {Part} */
function hints(folder) {
  /** @type {{ time: number, isSingle: boolean }[]} */
  const calls = [];
  const puzzles = spread(loadRated(folder, 'sudoku-exchange'), HINTED_PUZZLES);
  for (const { grid } of puzzles) {
    /** @type {import('ninefold').Input} */
    let position = grid;
    for (;;) {
      const start = performance.now();
      const step = hint(position);
      const time = performance.now() - start;
      if (step === null) break;
      calls.push({ time, isSingle: /single|full-house/.test(step.technique) });
      position = applyStep(position, step);
    }
  }
  const times = (/** @type {typeof calls} */ some) => some.map(({ time }) => time);
  return [
    row(`hint, at every step of an even sample of ${puzzles.length} puzzles`, times(calls)),
    row('the same, without the singles', times(calls.filter(({ isSingle }) => !isSingle))),
  ];
}

/** @type {Part} */
function ratings(folder) {
  const puzzles = loadRated(folder, 'sudoku-exchange');
  const time = (/** @type {typeof puzzles} */ some) =>
    some.map(({ grid }) => milliseconds(() => rate(grid)));
  const hard = puzzles.filter(({ rating }) => rating >= 8);
  return [
    row('rate, up to 5.4, every puzzle', time(puzzles.filter(({ rating }) => rating <= 5.4))),
    row('rate, 8.0 to 9.3, an even sample', time(spread(hard, HARD_RATED_PUZZLES))),
  ];
}

/** @type {Part} */
function hardest(folder) {
  const puzzles = loadRated(folder, 'forum-hardest').sort((a, b) => a.rating - b.rating);
  const grids = spread(puzzles, EXPLAINED_PUZZLES).map(({ grid }) => grid);
  const time = (/** @type {(grid: Uint8Array) => void} */ run) =>
    grids.map((grid) => milliseconds(() => run(grid)));
  return [
    row('explain, forum-hardest, an even sample by rating', time(explainToTheEnd)),
    row(`the same, stopped by a timeoutMs of ${TIMEOUT_MS}`, time(explainUntilStopped)),
  ];
}

/** @param {Uint8Array} grid */
function explainToTheEnd(grid) {
  const placed = explain(grid).flatMap(({ place }) => place);
  if (placed.length !== grid.filter((digit) => !digit).length) fail('an explanation fell short.');
}

/** @param {Uint8Array} grid */
function explainUntilStopped(grid) {
  try {
    explain(grid, { timeoutMs: TIMEOUT_MS });
  } catch (error) {
    if (!(error instanceof SudokuError && error.code === 'timeout')) throw error;
  }
}

const PARTS = { hints, ratings, hardest };

/** @param {import('../run.js').Settings} settings */
export default function teaching({ folder, only }) {
  const parts = Object.entries(PARTS).filter(([name]) => only?.includes(name) ?? true);
  if (parts.length === 0) fail(`--only takes ${Object.keys(PARTS).join(', ')}.`);
  // Enough for the engine to finish optimising.
  for (const { grid } of spread(loadRated(folder, 'sudoku-exchange'), 60)) explain(grid);
  printTable('Teaching in wasm, in milliseconds', [
    ['Call', 'Calls', 'Median', 'Mean', 'Worst'],
    ...parts.flatMap(([, part]) => part(folder)),
  ]);
}
