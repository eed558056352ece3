import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conflicts, countSolutions, solutions, solve, solveMany } from 'ninefold';
import {
  assertThrows,
  createRandom,
  HARD,
  HARD_SOLUTION,
  isSolution,
  NO_SOLUTION,
  oracle,
  pack,
  randomGrid,
  text,
  toBytes,
  unpack,
} from '../support/puzzles.js';

const EMPTY = new Uint8Array(81);

function take(iterator, count) {
  const taken = [];
  for (const solution of iterator) if (taken.push(text(solution)) === count) break;
  return taken;
}

test('first solutions, counts and lists equal a naive backtracker’s', () => {
  const random = createRandom(2);
  const grids = Array.from({ length: 300 }, () => randomGrid(random));
  const batch = solveMany(pack(grids));
  const solved = unpack(batch.solutions);
  for (const [index, grid] of grids.entries()) {
    const expected = oracle(grid, 25);
    assert.equal(text(solve(grid)), expected[0] ?? null, text(grid));
    assert.equal(countSolutions(grid, { limit: 25 }), expected.length, text(grid));
    assert.deepEqual(take(solutions(grid), 25), expected, text(grid));
    assert.equal(batch.counts[index], Math.min(2, expected.length), text(grid));
    if (expected.length === 0) assert.deepEqual(solved[index], EMPTY);
    else assert.ok(isSolution(grid, solved[index]) && isSolution(grid, solve(grid, { any: true })));
  }
  assert.deepEqual(new Set(batch.counts), new Set([0, 1, 2]));
});

test('a clash means no solution, also in a full grid', () => {
  assert.equal(text(solve(HARD_SOLUTION)), HARD_SOLUTION);
  for (const clash of [`${HARD_SOLUTION.slice(0, 80)}5`, `11${'.'.repeat(79)}`]) {
    assert.equal(solve(clash), null);
    assert.equal(countSolutions(clash), 0);
  }
});

test('results are copies, and the input is untouched', () => {
  const grid = toBytes(HARD);
  const first = solve(grid);
  solve(EMPTY);
  assert.equal(text(grid), HARD);
  assert.equal(text(first), HARD_SOLUTION);
  assert.equal(first.buffer.byteLength, 81);
});

test('out is filled and returned, and left alone when there is no solution', () => {
  const out = new Uint8Array(81);
  assert.equal(solve(HARD, { out }), out);
  assert.equal(solve(NO_SOLUTION, { out }), null);
  assert.equal(text(out), HARD_SOLUTION);
});

test('the functions can be passed to map', () => {
  assert.deepEqual([HARD, NO_SOLUTION].map(solve).map(text), [HARD_SOLUTION, null]);
  assert.deepEqual([HARD, HARD, EMPTY].map(countSolutions), [1, 1, 1000]);
});

test('a count stops at its limit', () => {
  assert.equal(countSolutions(EMPTY, { limit: 0 }), 0);
  assert.equal(countSolutions(EMPTY, { limit: 54_321 }), 54_321);
  assert.equal(countSolutions(HARD, { limit: Infinity }), 1);
});

test('candidates restrict blanks and are ignored on givens', () => {
  const candidates = new Uint32Array(81).fill(0x1ff);
  candidates[0] = 1 << 6;
  assert.equal(solve({ grid: EMPTY, candidates })[0], 7);
  assert.equal(solutions({ grid: EMPTY, candidates }).next().value[0], 7);
  assert.equal(text(solve({ grid: HARD, candidates })), HARD_SOLUTION);
  candidates[1] = 0;
  assert.equal(countSolutions({ grid: EMPTY, candidates }), 0);
});

test('iterators are independent of each other, of other calls and of the caller’s arrays', () => {
  const grids = [EMPTY.slice(), EMPTY.slice(), toBytes(`9${'.'.repeat(80)}`)];
  const expected = grids.map((grid) => oracle(grid, 30));
  const iterators = grids.map(solutions);
  for (const grid of grids) grid.fill(5);
  const random = createRandom(3);
  for (let turn = 0; turn < 30; turn++) {
    const which = random(3);
    const { value } = iterators[which].next();
    assert.equal(text(value), expected[which].shift());
    value.fill(0);
    solve(HARD);
  }
});

test('a finished iterator stays finished', () => {
  const iterator = solutions(HARD);
  assert.deepEqual([...iterator].map(text), [HARD_SOLUTION]);
  assert.deepEqual(iterator.next(), { done: true, value: undefined });
});

test('an empty batch gives empty results', () => {
  const empty = new Uint8Array(0);
  assert.deepEqual(solveMany(empty), { solutions: empty, counts: empty });
});

test('limits throw timeout, and do not outlive their call', () => {
  const calls = [
    (limits) => solve(HARD, limits),
    (limits) => countSolutions(HARD, limits),
    (limits) => solutions(HARD, limits).next(),
    (limits) => solveMany(toBytes(HARD), limits),
  ];
  for (const call of calls) {
    assertThrows(() => call({ maxWork: 2 }), { code: 'timeout', message: /maxWork of 2/ });
    assertThrows(() => call({ timeoutMs: 0 }), { code: 'timeout', message: /timeoutMs of 0/ });
    assert.deepEqual(call(), call({ maxWork: 1e6, timeoutMs: 60_000 }));
  }
});

test('an endless count stops at its timeout, and the next call works', () => {
  assertThrows(() => countSolutions(EMPTY, { limit: Infinity, timeoutMs: 50 }), {
    code: 'timeout',
  });
  assert.equal(text(solve(HARD)), HARD_SOLUTION);
});

test('limits span a whole batch, but apply to each next() alone', () => {
  const full = pack(Array(1000).fill(toBytes(HARD_SOLUTION)));
  assertThrows(() => solveMany(full, { maxWork: 500 }), { code: 'timeout' });
  assert.equal(take(solutions(EMPTY, { maxWork: 5000 }), 10_000).length, 10_000);
});

test('conflicts name the cells and the house', () => {
  const grid = EMPTY.slice();
  for (const cell of [30, 31, 76]) grid[cell] = 4;
  assert.deepEqual(conflicts(grid), [
    { cells: [30, 31], rule: 'row', index: 3 },
    { cells: [31, 76], rule: 'column', index: 4 },
    { cells: [30, 31], rule: 'box', index: 4 },
  ]);
  assert.deepEqual(conflicts(NO_SOLUTION), []);
});
