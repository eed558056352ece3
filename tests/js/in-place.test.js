import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solveInPlace } from 'ninefold';
import {
  assertThrows,
  HARD,
  HARD_SOLUTION,
  NO_SOLUTION,
  rowsOf,
  toBytes,
} from '../support/puzzles.js';

const DOTTED = HARD.replaceAll('0', '.');
const numbers = (cells) => [...toBytes(cells)];

test('a board keeps its shape and the type of its cells', () => {
  const cases = [
    [rowsOf([...DOTTED]), rowsOf([...HARD_SOLUTION])],
    [rowsOf(numbers(HARD)), rowsOf(numbers(HARD_SOLUTION))],
    [numbers(HARD).map((digit) => digit || '.'), numbers(HARD_SOLUTION)],
    [[...DOTTED], [...HARD_SOLUTION]],
    [toBytes(HARD), toBytes(HARD_SOLUTION)],
    [rowsOf(DOTTED), rowsOf(HARD_SOLUTION)],
  ];
  for (const [board, expected] of cases) {
    assert.equal(solveInPlace(board), true);
    assert.deepEqual(board, expected);
  }
});

test('the caller’s own rows are filled', () => {
  const board = rowsOf(Array(81).fill('.'));
  const [firstRow] = board;
  solveInPlace(board);
  assert.deepEqual(firstRow, [...'123456789']);
});

test('no board, a wrong size or no solution gives false and writes nothing', () => {
  const short = rowsOf([...DOTTED]).with(8, ['.']);
  for (const board of [null, undefined, [], [[]], Array(16).fill(0), short, [...NO_SOLUTION]]) {
    const before = structuredClone(board);
    assert.equal(solveInPlace(board), false);
    assert.deepEqual(board, before);
  }
});

test('a board that cannot take the answer throws and is left as it was', () => {
  const frozenRow = rowsOf([...DOTTED]);
  Object.freeze(frozenRow[8]);
  const cases = [
    [rowsOf([...DOTTED].with(80, 'x')), { code: 'bad-cell', cell: 80 }],
    [frozenRow, { code: 'bad-type' }],
    [Array(9).fill(Array(9).fill('.')), { code: 'bad-type' }],
    [HARD, { code: 'bad-type' }],
  ];
  for (const [board, expected] of cases) {
    const before = JSON.stringify(board);
    assertThrows(() => solveInPlace(board), expected);
    assert.equal(JSON.stringify(board), before);
  }
});
