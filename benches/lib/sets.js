// The puzzles to measure on: a folder's, or the project's own.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { countSolutions, parse, solve } from 'ninefold';
import { pack, toBytes } from './grids.js';
import { createRandom, disguise, permutation } from './random.js';

/** @typedef {{ name: string, grids: Uint8Array[] }} Source */
/** @typedef {{ name: string, bytes: Uint8Array }} PuzzleSet */

// A small set is filled up with more disguises, or the processor would learn its branches.
const FEWEST_PUZZLES = 3000;
const GENERATED = 1000;

/** Well-known hard puzzles: Inkala's of 2012, Easter Monster, Golden Nugget and AI Escargot. */
export const HARD = [
  '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..',
  '1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1',
  '.......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....',
  '1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..',
];

/**
 * Erases cells of a random full grid, for as long as the solution stays unique.
 * @param {number} fewestGivens
 * @param {import('./random.js').Random} random
 */
export function randomPuzzle(fewestGivens, random) {
  // The three boxes of a diagonal share no house, and any digits in them can be completed.
  const seed = new Uint8Array(81);
  for (const corner of [0, 30, 60]) {
    for (const [spot, digit] of permutation(9, random).entries()) {
      seed[corner + Math.floor(spot / 3) * 9 + (spot % 3)] = digit + 1;
    }
  }
  const grid = disguise(solve(seed) ?? seed, random);
  let givens = 81;
  for (const cell of permutation(81, random)) {
    if (givens === fewestGivens) break;
    const digit = grid[cell] ?? 0;
    grid[cell] = 0;
    if (countSolutions(grid, { limit: 2 }) === 1) givens--;
    else grid[cell] = digit;
  }
  return grid;
}

/**
 * @param {import('./random.js').Random} random
 * @returns {Source[]}
 */
function ownSources(random) {
  const make = (/** @type {number} */ givens) =>
    Array.from({ length: GENERATED }, () => randomPuzzle(givens, random));
  const lessOneGiven = (/** @type {Uint8Array} */ grid) => {
    const first = grid.findIndex(Boolean);
    return grid.fill(0, first, first + 1);
  };
  return [
    { name: '36-givens', grids: make(36) },
    { name: 'minimal', grids: make(0) },
    { name: 'ambiguous', grids: make(0).map(lessOneGiven) },
    { name: 'famous-hard', grids: HARD.map(toBytes) },
  ];
}

/**
 * @param {string} folder
 * @returns {Source[]}
 */
function folderSources(folder) {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.txt'))
    .sort()
    .map((file) => ({
      name: basename(file, '.txt'),
      grids: parse(readFileSync(join(folder, file), 'utf8')).map(({ grid }) => grid),
    }));
}

/**
 * Each set, with every puzzle relabelled and permuted at random.
 * @param {string | undefined} folder
 * @param {number} seed
 * @param {string[]} [only] names of the sets to keep
 * @returns {PuzzleSet[]}
 */
export function loadSets(folder, seed, only) {
  const sources = folder === undefined ? ownSources(createRandom(seed)) : folderSources(folder);
  return sources
    .filter(({ name, grids }) => grids.length > 0 && (!only || only.includes(name)))
    .map(({ name, grids }) => {
      const random = createRandom(seed);
      const copies = Array.from({ length: Math.ceil(FEWEST_PUZZLES / grids.length) }, () => grids);
      return { name, bytes: pack(copies.flat().map((grid) => disguise(grid, random))) };
    });
}
