// How often `rate` agrees with the published ratings, as given and in disguise.

import { rate } from 'ninefold';
import { createRandom, disguise } from '../lib/random.js';
import { loadRated } from '../lib/rated.js';
import { printTable } from '../lib/table.js';

/** @typedef {{ published: number, errors: number[] }} Outcome in tenths: as given, disguised */

/** @param {import('../run.js').Settings} settings */
export default function rating({ folder, seed }) {
  const random = createRandom(seed);
  const outcomes = loadRated(folder, 'sudoku-exchange').map(({ grid, rating }) => {
    const published = Math.round(rating * 10);
    const error = (/** @type {Uint8Array} */ copy) =>
      Math.abs(Math.round(rate(copy).rating * 10) - published);
    return { published, errors: [grid, disguise(grid, random)].map(error) };
  });
  const between = (/** @type {number} */ low, /** @type {number} */ high) =>
    outcomes.filter(({ published }) => published >= low && published <= high);
  const heading = ['Rating', 'Puzzles', 'Exact', 'Within 0.3', 'Disguised: exact', 'Within 0.3'];
  const ratings = [...new Set(outcomes.map(({ published }) => published))].sort((a, b) => a - b);

  printTable('Agreement by published rating, on every puzzle', [
    heading,
    ...ratings.map((tenths) => row((tenths / 10).toFixed(1), between(tenths, tenths))),
  ]);
  printTable('In all', [
    heading,
    row('up to 5.4', between(0, 54)),
    row('5.5 to 7.4', between(55, 74)),
    row('7.5 and up', between(75, Infinity)),
    row('all', outcomes),
  ]);
}

/**
 * @param {string} name
 * @param {Outcome[]} outcomes
 */
function row(name, outcomes) {
  const share = (/** @type {number} */ copy, /** @type {number} */ margin) => {
    const close = outcomes.filter(({ errors }) => (errors[copy] ?? Infinity) <= margin);
    // Rounded down, so that 100% means all.
    const perMille = Math.floor((1000 * close.length) / outcomes.length);
    return outcomes.length ? `${(perMille / 10).toFixed(1)}%` : '';
  };
  return [name, `${outcomes.length}`, share(0, 0), share(0, 3), share(1, 0), share(1, 3)];
}
