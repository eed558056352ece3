// Hints, explanations and ratings of Killers and other variants, in wasm. FOLDER has the public
// sets. `--only` picks among the parts.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  applyStep,
  countSolutions,
  explain,
  hint,
  parse,
  rate,
  SudokuError,
  solve,
} from 'ninefold';
import { fail } from '../../scripts/toolchain/shell.js';
import { median } from '../lib/measure.js';
import { figure, printTable } from '../lib/table.js';
import { readGrades, readVariants } from '../lib/variant-sets.js';

/** @typedef {import('../lib/variant-sets.js').Case} Case */
/** @typedef {import('ninefold').Step} Step */

const KILLER_SETS = ['killer', 'killer-graded'];
const WARM_UP_PUZZLES = 10;
const LIMIT_MS = 10_000;
/** On the scale, every chain is rated at least this. */
const LOWEST_OF_A_CHAIN = 6.5;
/** Solo's grades, for the cages and then for the rest, easiest first. */
const GRADES = 'minmax sums intersect trivial basic intermediate advanced extreme'.split(' ');

const share = (/** @type {number} */ some, /** @type {number} */ all) =>
  `${some} of ${all}, ${((100 * some) / all).toFixed(0)}%`;
const medianAndWorst = (/** @type {number[]} */ times) =>
  [median(times), Math.max(...times)].map(figure);
const hasNoChain = (/** @type {Step[]} */ steps) =>
  steps.every(({ rating }) => rating < LOWEST_OF_A_CHAIN);

/**
 * @param {Case} example
 * @param {Step[]} steps
 */
function checkTruth({ name, solution }, steps) {
  for (const { place, eliminate, text } of steps) {
    const isTrue = (/** @type {Step['place'][0]} */ { cell, digit }) => solution[cell] === digit;
    if (!place.every(isTrue) || eliminate.some(isTrue)) fail(`${name} has a false step: ${text}`);
  }
}

/**
 * The steps to the solution, checked, and their time.
 * @param {Case} example
 * @param {import('ninefold').Limits} [limits]
 */
function timedExplanation(example, limits) {
  const { name, puzzle, solution } = example;
  const start = performance.now();
  const steps = explain(puzzle, limits);
  const time = performance.now() - start;
  checkTruth(example, steps);
  const placed = new Set(steps.flatMap(({ place }) => place.map(({ cell }) => cell)));
  const isLeft = (/** @type {number} */ digit, /** @type {number} */ cell) =>
    digit > 0 && !puzzle.grid[cell] && !puzzle.entries?.[cell] && !placed.has(cell);
  if (solution.some(isLeft)) fail(`the explanation of ${name} fell short.`);
  return { steps, time };
}

/**
 * The time of each hint on the way to the solution.
 * @param {Case} example
 */
function hintTimes(example) {
  const times = [];
  /** @type {import('ninefold').Input} */
  let position = example.puzzle;
  for (;;) {
    const start = performance.now();
    const step = hint(position);
    if (step === null) return times;
    times.push(performance.now() - start);
    checkTruth(example, [step]);
    position = applyStep(position, step);
  }
}

/** @param {string} folder */
function killers(folder) {
  const rows = KILLER_SETS.map((set) => {
    const cases = readVariants(folder, set);
    const explained = cases.map((example) => timedExplanation(example));
    return [
      set,
      ...medianAndWorst(cases.flatMap(hintTimes)),
      ...medianAndWorst(explained.map(({ time }) => time)),
      share(explained.filter(({ steps }) => hasNoChain(steps)).length, cases.length),
    ];
  });
  printTable('Killers in wasm, in milliseconds', [
    ['Set', 'Median hint', 'Worst hint', 'Median explain', 'Worst explain', 'Without a chain'],
    ...rows,
  ]);
}

/** @param {string} folder */
function grades(folder) {
  const [cases, graded] = [readVariants(folder, 'killer-graded'), readGrades(folder)];
  const rank = (/** @type {string} */ grade) =>
    grade.split('/').reduce((sum, part) => sum * GRADES.length + GRADES.indexOf(part), 0);
  const rows = [...new Set(graded)]
    .sort((a, b) => rank(a) - rank(b))
    .map((grade) => {
      const some = cases.filter((_, at) => graded[at] === grade);
      const total = some.reduce((sum, { puzzle }) => sum + rate(puzzle).rating, 0);
      const plain = some.filter((example) => hasNoChain(timedExplanation(example).steps));
      return [grade, (total / some.length).toFixed(2), share(plain.length, some.length)];
    });
  printTable('Killers by Solo’s grade', [['Grade', 'Mean rating', 'Without a chain'], ...rows]);
}

/**
 * One of f-puzzles' links, if it can be read and has one solution.
 * @param {string} line
 * @returns {Case[]}
 */
function readLink(line) {
  const { name, link, solution: listed } = JSON.parse(line);
  const proper = parse(link, { onError() {} }).filter(
    (it) => countSolutions(it, { limit: 2 }) === 1,
  );
  return proper.map((puzzle) => {
    const solution = /** @type {Uint8Array} */ (solve(puzzle, { any: true }));
    const isComparable = listed?.length === solution.length;
    const symbols = Array.from(solution, (digit) => digit.toString(36).toUpperCase()).join('');
    if (isComparable && symbols !== listed) fail(`${name} has another solution.`);
    return { name, puzzle, solution };
  });
}

/** @param {string} folder */
function fpuzzles(folder) {
  const lines = readFileSync(join(folder, 'fpuzzles.jsonl'), 'utf8').trimEnd().split('\n');
  const cases = lines.flatMap(readLink);
  const times = cases.flatMap((example) => {
    try {
      return timedExplanation(example, { timeoutMs: LIMIT_MS }).time;
    } catch (error) {
      if (!(error instanceof SudokuError && error.code === 'timeout')) throw error;
      console.log(`out of time: ${example.name}`);
      return [];
    }
  });
  printTable('f-puzzles, explained in wasm', [
    ['Links', 'Read, with one solution', `Within ${LIMIT_MS / 1000} s`, 'Median, ms', 'Worst, ms'],
    [
      `${lines.length}`,
      `${cases.length}`,
      share(times.length, cases.length),
      ...medianAndWorst(times),
    ],
  ]);
}

const PARTS = { killers, grades, fpuzzles };

/** @param {import('../run.js').Settings} settings */
export default function teachingVariants({ folder, only }) {
  if (!folder) return fail('this suite needs the folder with killer.tsv and fpuzzles.jsonl.');
  const parts = Object.entries(PARTS).filter(([name]) => only?.includes(name) ?? true);
  if (parts.length === 0) fail(`--only takes ${Object.keys(PARTS).join(', ')}.`);
  for (const { puzzle } of readVariants(folder, 'killer').slice(0, WARM_UP_PUZZLES))
    explain(puzzle);
  for (const [, part] of parts) part(folder);
}
