// Calls that could run for ages: how soon they stop at a time limit, and the memory that they take.

import { milliseconds } from '../lib/measure.js';
import { watchWasmMemory } from '../lib/memory.js';
import { createRandom, permutation } from '../lib/random.js';
import { figure, printTable } from '../lib/table.js';

/** @typedef {typeof import('ninefold')} Ninefold */

const TIMEOUT_MS = 5000;
/** The most that rules may name. */
const MOST_CELLS = 5000;

/**
 * As many cages as are allowed. They repeat, so that they settle little and all get their clauses.
 * @param {number} length
 * @param {number} sum
 */
function manyCages(length, sum) {
  return Array.from({ length: Math.floor(MOST_CELLS / length) }, (_, index) => ({
    cells: Array.from({ length }, (_, column) => (index % 25) * 25 + (index % 5) * 5 + column),
    sum,
  }));
}

/** @param {import('../run.js').Settings} settings */
export default async function bounds({ seed }) {
  const random = createRandom(seed);
  const line = (/** @type {number} */ length) => permutation(625, random).slice(0, length);
  const arrow = () => ({
    circle: [0, 1, 2],
    cells: line(625)
      .filter((cell) => cell > 2)
      .slice(0, 100),
  });
  // It accepts the lines on which a running hash of the digits ends at 0.
  const hashing = (/** @type {number} */ states) => ({
    cells: line(600),
    start: [0],
    accept: [0],
    moves: Array.from({ length: states * 25 }, (_, at) => {
      const [from, digit] = [Math.floor(at / 25), 1 + (at % 25)];
      return /** @type {[number, number, number]} */ ([
        from,
        digit,
        (from * 7 + digit ** 2) % states,
      ]);
    }),
  });
  const option = () => ({ automata: [hashing(29)] });
  /** @type {[string, number, import('ninefold').Rules][]} */
  const cases = [
    ['9×9, non-consecutive', 9, { nonConsecutive: true }],
    ['16×16, non-consecutive and anti-knight', 16, { nonConsecutive: true, antiKnight: true }],
    [
      '25×25, every global rule',
      25,
      {
        diagonals: true,
        windoku: true,
        disjointGroups: true,
        antiKnight: true,
        antiKing: true,
        nonConsecutive: true,
      },
    ],
    ['25×25, 2,500 cages of two', 25, { cages: manyCages(2, 26) }],
    ['25×25, 1,666 cages of three', 25, { cages: manyCages(3, 31) }],
    [
      '25×25, 2,500 renbans of two',
      25,
      { renbans: Array.from({ length: 2500 }, (_, at) => ({ cells: [at % 624, (at % 624) + 1] })) },
    ],
    ['25×25, 48 arrows of 103', 25, { arrows: Array.from({ length: 48 }, arrow) }],
    [
      '25×25, non-consecutive, whispers of 5,000',
      25,
      {
        nonConsecutive: true,
        whispers: Array.from({ length: 8 }, () => ({ cells: line(625), difference: 3 })),
      },
    ],
    ['25×25, an automaton at the limit', 25, { automata: [hashing(59)] }],
    ['25×25, one of two such automata', 25, { alternatives: [{ options: [option(), option()] }] }],
    [
      '25×25, the same values in 16 groups',
      25,
      { sameValues: [{ groups: Array.from({ length: 16 }, () => line(300)) }] },
    ],
  ];
  const rows = [];
  for (const [name, size, rules] of cases) {
    // A copy with an instance of its own, since wasm memory only grows.
    /** @type {Ninefold} */
    const { conflicts, countSolutions, SudokuError } = await import(
      `../../dist/index.js?${rows.length}`
    );
    const puzzle = { grid: new Uint8Array(size * size), rules };
    const wasmBytes = watchWasmMemory(() => conflicts(puzzle));
    const options = { limit: Infinity, timeoutMs: TIMEOUT_MS };
    let outcome = 'an answer';
    const time = milliseconds(() => {
      try {
        countSolutions(puzzle, options);
      } catch (error) {
        if (!(error instanceof SudokuError && error.code === 'timeout')) throw error;
        outcome = error.code;
      }
    });
    rows.push([name, outcome, figure(time), figure(wasmBytes() / 2 ** 20)]);
  }
  printTable(`Counting on empty grids with a timeoutMs of ${TIMEOUT_MS}, in Node`, [
    ['Rules', 'Ends in', 'ms', 'Wasm memory, MiB'],
    ...rows,
  ]);
  await manyClashes(line);
}

/**
 * Each two cells of a thermometer can clash.
 * @param {(length: number) => number[]} line
 */
async function manyClashes(line) {
  const { analyze, candidates, conflicts } = await import('ninefold');
  const rules = { thermos: Array.from({ length: 8 }, () => ({ cells: line(625) })) };
  const ones = { grid: new Uint8Array(625).fill(1), rules };
  const halfOnes = { grid: ones.grid.map((_, cell) => cell % 2), rules };
  const count = conflicts(ones).length;
  printTable(`A 25×25 of ones under eight thermometers of 625 cells: ${count} conflicts`, [
    ['Call', 'ms'],
    ['conflicts', figure(milliseconds(() => conflicts(ones)))],
    ['analyze, timeoutMs 20', figure(milliseconds(() => analyze(ones, { timeoutMs: 20 })))],
    ['candidates, with half the ones', figure(milliseconds(() => candidates(halfOnes)))],
  ]);
}
