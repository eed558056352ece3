import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countSolutions, generate, rate, solve } from 'ninefold';
import { assertThrows, text } from './helpers.js';

const IMAGES = {
  rotational: (row, column) => [8 - row, 8 - column],
  mirror: (row, column) => [row, 8 - column],
  diagonal: (row, column) => [column, row],
  none: (row, column) => [row, column],
};

/** Checks every promise of `generate`, where `fits` says which ratings were asked for. */
function assertKeepsPromises(options, fits) {
  const { grid, solution, seed, rating, level } = generate(options);
  assert.equal(seed, options.seed);
  assert.equal(countSolutions(grid), 1);
  assert.deepEqual(solve(grid), solution);
  const rated = rate(grid);
  assert.deepEqual([rating, level], [rated.rating, rated.level]);
  assert.ok(fits(rated), `${text(grid)} is rated ${rating}`);
  for (const cell of [...grid.keys()].filter((at) => grid[at])) {
    const [row, column] = IMAGES[options.symmetry ?? 'rotational'](Math.floor(cell / 9), cell % 9);
    assert.ok(grid[row * 9 + column], 'the pattern is symmetric');
    const fewer = grid.with(cell, 0).with(row * 9 + column, 0);
    assert.ok(countSolutions(fewer, { limit: 2 }) > 1 || !fits(rate(fewer)), 'none can go');
  }
}

test('each level is met with each symmetry', () => {
  for (const level of ['easy', 'medium', 'hard', 'expert', 'extreme']) {
    for (const [seed, symmetry] of [undefined, ...Object.keys(IMAGES)].entries()) {
      assertKeepsPromises({ seed, level, symmetry }, (rated) => rated.level === level);
    }
  }
});

test('a range of ratings is met, ends included, and together with a level', () => {
  for (const rating of [
    [1, 1],
    [2.3, 2.3],
    [4.1, 4.1],
    [3.15, 3.45],
    [7.2, Infinity],
  ]) {
    const fits = (rated) => rated.rating >= rating[0] && rated.rating <= rating[1];
    assertKeepsPromises({ seed: 2 ** 32 - 1, rating }, fits);
  }
  const both = { seed: 1, level: 'hard', rating: [0, 2.5] };
  assertKeepsPromises(both, (rated) => rated.rating === 2.5);
});

test('a seed gives its puzzle again, and 1,000 seeds give 1,000 puzzles', () => {
  const first = generate();
  const made = Array.from({ length: 1000 }, (_, seed) => generate({ seed, level: 'medium' }));
  assert.equal(new Set(made.map(({ solution }) => text(solution))).size, 1000);
  assert.deepEqual(generate({ seed: first.seed }), first);
});

test('what cannot be met is refused with its cause', () => {
  const impossible = [
    { rating: [1.3, 1.4] },
    { rating: [11, 12] },
    { level: 'easy', rating: [3, 4] },
  ];
  for (const options of impossible) {
    assertThrows(() => generate(options), { code: 'bad-type', message: /no puzzle fits/ });
  }
  const malformed = [
    { seed: -1 },
    { seed: 2 ** 32 },
    { seed: 1.5 },
    { seed: '1' },
    { level: 'Easy' },
    { symmetry: 'spiral' },
    { rating: 3 },
    { rating: [4, 3] },
    { rating: [Number.NaN, 3] },
    { size: '9' },
  ];
  for (const options of malformed) assertThrows(() => generate(options), { code: 'bad-type' });
  assertThrows(() => generate({ size: 6 }), { code: 'unsupported' });
  assertThrows(() => generate({ rules: { windoku: true } }), { code: 'unsupported' });
  assertThrows(() => generate({ seed: 1, rating: [9.3, 9.3], maxWork: 1000 }), { code: 'timeout' });
  assertThrows(() => generate({ seed: 1, rating: [9.3, 9.3], timeoutMs: 5 }), { code: 'timeout' });
});
