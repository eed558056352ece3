import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SudokuError } from 'ninefold';
import { permutation } from '../../benches/lib/random.js';
import { randomPuzzle } from '../../benches/lib/sets.js';

export { pack, toBytes, unpack } from '../../benches/lib/grids.js';
export { createRandom, disguise } from '../../benches/lib/random.js';
export { randomPuzzle };

export const HARD =
  '800000000003600000070090200050007000000045700000100030001000068008500010090000400';
export const HARD_SOLUTION =
  '812753649943682175675491283154237896369845721287169534521974368438526917796318452';
export const NO_SOLUTION = `12345678.........9${'.'.repeat(63)}`;

const CORPUS = process.env.NINEFOLD_CORPUS;
export const needsCorpus = { skip: !CORPUS && 'NINEFOLD_CORPUS is not set' };
export const corpusPath = (path) => join(CORPUS, path);
export const corpusLines = (path) => readFileSync(corpusPath(path), 'utf8').trim().split('\n');

export const text = (grid) => grid?.join('') ?? null;
export const rowsOf = (cells) =>
  Array.from({ length: 9 }, (_, row) => cells.slice(row * 9, row * 9 + 9));

export function assertThrows(action, expected) {
  assert.throws(action, SudokuError);
  assert.throws(action, { name: 'SudokuError', ...expected });
}

const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
const housesOf = (cell) => [
  Math.floor(cell / 9),
  cell % 9,
  Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
];
const PEERS = CELLS.map((cell) =>
  CELLS.filter(
    (peer) => peer !== cell && housesOf(peer).some((house, kind) => house === housesOf(cell)[kind]),
  ),
);
const fits = (grid, cell, digit) => PEERS[cell].every((peer) => grid[peer] !== digit);
const hasNoClash = (grid) => grid.every((digit, cell) => !digit || fits(grid, cell, digit));

export const isSolution = (givens, solution) =>
  solution.every((digit, cell) => digit >= 1 && digit <= 9 && (givens[cell] || digit) === digit) &&
  hasNoClash(solution);

/** Textbook backtracking: the first `limit` solutions in reading order, as text. */
export function oracle(givens, limit) {
  const grid = Array.from(givens);
  const found = [];
  const fill = () => {
    const cell = grid.indexOf(0);
    if (cell < 0) return found.push(text(grid));
    for (let digit = 1; digit <= 9 && found.length < limit; digit++) {
      if (!fits(grid, cell, digit)) continue;
      grid[cell] = digit;
      fill();
      grid[cell] = 0;
    }
  };
  if (hasNoClash(grid)) fill();
  return found;
}

/** A puzzle with one solution, with several, or with a wrong digit. */
export function randomGrid(random) {
  const grid = randomPuzzle(30, random);
  for (const cell of permutation(81, random).slice(0, random(10))) grid[cell] = 0;
  if (random(2)) grid[random(81)] = 1 + random(9);
  return grid;
}
