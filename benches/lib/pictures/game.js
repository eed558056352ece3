// A game as a person might leave it: partly done, with notes, and perhaps with a mistake.

import { generate } from 'ninefold';

/** @typedef {import('../random.js').Random} Random */

/**
 * @typedef {object} Game
 * @property {number[]} givens
 * @property {number[]} entries
 * @property {number[]} solution
 * @property {number[][]} notes
 */

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

/**
 * @template T
 * @param {Random} random
 * @param {readonly T[]} items
 */
export const pick = (random, items) => /** @type {T} */ (items[random(items.length)]);

/** @param {number} cell */
const housesOf = (cell) => [
  Math.floor(cell / 9),
  cell % 9,
  Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
];

/**
 * @param {number} one
 * @param {number} other
 */
export const sees = (one, other) => housesOf(one).some((it, at) => it === housesOf(other)[at]);

/**
 * @param {Random} random
 * @param {number} [percentDone]
 * @returns {Game}
 */
export function createGame(random, percentDone = pick(random, [0, 0, 5, 15, 30, 50, 75])) {
  const made = generate({ seed: random(2 ** 31), symmetry: pick(random, ['rotational', 'none']) });
  const solution = [...made.solution];
  // Apps and papers give more than is needed.
  const spare = pick(random, [0, 0, 6, 12]);
  const more = Array.from({ length: spare / 2 }, () => random(41));
  const isGiven = (/** @type {number} */ cell) =>
    made.grid[cell] || more.includes(Math.min(cell, 80 - cell));
  const givens = solution.map((digit, cell) => (isGiven(cell) ? digit : 0));
  const percentWrong = pick(random, [0, 0, 8]);
  const entries = solution.map((digit, cell) => {
    if (givens[cell] || random(100) >= percentDone) return 0;
    return random(100) < percentWrong ? 1 + ((digit + random(8)) % 9) : digit;
  });
  const percentNoted = pick(random, [0, 0, 25, 100]);
  const notes = CELLS.map((cell) => {
    if (givens[cell] || entries[cell] || random(100) >= percentNoted) return [];
    const seen = CELLS.filter((it) => sees(it, cell)).map((it) => givens[it] || entries[it]);
    return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !seen.includes(digit));
  });
  return { givens, entries, solution, notes };
}
