// Puzzles of other sizes and rules, for the browser tests.

import { generate } from 'ninefold';
import { EASY } from './visit.js';

export const range = (length) => Array.from({ length }, (_, at) => at);
export const blankOf = (size) => range(size * size).fill(0);

/** Every rule that sits on cells. EASY's solution obeys them all. */
export const FIGURES = {
  cages: [
    { cells: [0, 1, 9], sum: 14 },
    { cells: [1, 2, 11], sum: 9 },
    { cells: [7, 8, 26], sum: 10 },
    { cells: [45, 46] },
  ],
  thermos: [{ cells: [2, 3, 4, 5] }],
  arrows: [
    { circle: [20], cells: [21, 22, 32] },
    { circle: [56, 57], cells: [65, 64] },
  ],
  whispers: [{ cells: [43, 44, 53] }, { cells: [59, 60, 61], difference: 4 }],
  renbans: [{ cells: [72, 73, 74, 75] }],
  palindromes: [{ cells: [38, 39, 31] }],
  pairs: [
    { cells: [15, 16], kind: 'white' },
    { cells: [16, 17], kind: 'black' },
    { cells: [12, 13], kind: 'x' },
    { cells: [34, 35], kind: 'v' },
    { cells: [34, 35], kind: 'white' },
    { cells: [80, 79], kind: 'greater' },
    { cells: [27, 29], kind: 'white' },
  ],
  even: [36],
  odd: [70],
};

export const MIXED = { grid: [...EASY].map(Number), rules: FIGURES };

export const KILLER = {
  grid: blankOf(9),
  rules: generate({ seed: 3, rules: { cages: true } }).rules,
};

/** KILLER with one sum too large by one. */
export function mistypedKiller(index) {
  const { cells, sum } = KILLER.rules.cages[index];
  return { ...KILLER, rules: { cages: KILLER.rules.cages.with(index, { cells, sum: sum + 1 }) } };
}

/** A 4×4 with no givens, whose pencil marks leave only its solution. */
export const PENCILLED = {
  grid: blankOf(4),
  candidates: [3, 3, 4, 8, 4, 8, 3, 2, 2, 1, 12, 12, 8, 4, 3, 3],
  solution: '1234341221434321',
};

export const REGIONS = [...'0001201122312333'].map(Number);

/** A solved grid with boxes of so many rows and columns: each row is the first, shifted. */
export function solvedGrid(rows, columns) {
  const size = rows * columns;
  return range(size * size).map((cell) => {
    const row = Math.floor(cell / size);
    return ((cell + (row % rows) * columns + Math.floor(row / rows)) % size) + 1;
  });
}

/** That grid without its main diagonal, which leaves one solution. */
export const nearlySolved = (rows, columns) =>
  solvedGrid(rows, columns).map((digit, cell) => (cell % (rows * columns + 1) ? digit : 0));
