import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import * as root from 'ninefold';
import * as core from 'ninefold/core';
import {
  assertThrows,
  createRandom,
  HARD,
  HARD_SOLUTION,
  pack,
  randomGrid,
  rowsOf,
  text,
  toBytes,
} from '../support/puzzles.js';

const require = createRequire(import.meta.url);

test('the core exports solving, init and the error, and nothing else', () => {
  const names = 'SudokuError countSolutions init solutions solve solveInPlace solveMany'.split(' ');
  assert.deepEqual(Object.keys(core), names);
  assert.deepEqual(Object.keys(require('ninefold/core')).sort(), names);
});

test('the core answers as the root does', () => {
  const random = createRandom(5);
  const grids = Array.from({ length: 100 }, () => randomGrid(random));
  const candidates = Array.from({ length: 81 }, (_, cell) => (cell % 20 ? 511 : 255));
  for (const grid of grids) {
    for (const input of [grid, text(grid), rowsOf([...grid]), { grid, candidates }]) {
      assert.deepEqual(core.solve(input), root.solve(input));
      assert.equal(core.countSolutions(input), root.countSolutions(input));
    }
    assert.deepEqual([...core.solutions(grid)], [...root.solutions(grid)]);
  }
  assert.deepEqual(core.solveMany(pack(grids)), root.solveMany(pack(grids)));
  const board = rowsOf([...HARD]);
  assert.equal(core.solveInPlace(board), true);
  assert.equal(board.flat().join(''), HARD_SOLUTION);
});

test('the core reads one line of 81 cells, and sends other text to the root', () => {
  assert.equal(text(core.solve(`\n ${HARD.replaceAll('0', '.')}\r\n`)), HARD_SOLUTION);
  assert.equal(text(core.solve({ grid: HARD })), HARD_SOLUTION);
  for (const [source, message, line] of [
    ['', /0 characters/, 1],
    [HARD.slice(1), /80 characters/, 1],
    [`${HARD}\n${HARD}`, /163 characters/, 1],
    [`\n\n${HARD.replace('3', 'x')}`, /"x" in cell 11 \(r2c3\)/, 3],
    [rowsOf(HARD).join('\n'), /needs ninefold, not ninefold\/core/, 1],
  ]) {
    assertThrows(() => core.solve(source), { code: 'bad-text', message, line });
  }
});

test('the core checks its input and keeps to its limits', () => {
  assertThrows(() => core.solve(null), { code: 'bad-type' });
  assertThrows(() => core.solve(toBytes(HARD).fill(10, 7, 8)), { code: 'bad-cell', cell: 7 });
  assertThrows(() => core.solve(new Uint8Array(16)), { code: 'unsupported' });
  assertThrows(() => core.solve({ grid: HARD, rules: { diagonals: true } }), {
    code: 'unsupported',
  });
  assertThrows(() => core.solve(HARD, { maxWork: 1 }), { code: 'timeout' });
  const endless = { limit: Infinity, timeoutMs: 5 };
  assertThrows(() => core.countSolutions(new Uint8Array(81), endless), { code: 'timeout' });
});

test('instanceof SudokuError holds across entry points and module systems', () => {
  const entries = [root, core, require('ninefold'), require('ninefold/core')];
  assert.equal(new Set(entries.map((entry) => entry.SudokuError)).size, 4);
  for (const thrower of entries) {
    for (const { SudokuError } of entries) {
      assert.throws(
        () => thrower.solve(null),
        (error) => error instanceof SudokuError,
      );
    }
  }
  const lookalike = Object.assign(new Error(), { name: 'SudokuError', code: 'timeout' });
  for (const other of [lookalike, null, 'text']) assert.ok(!(other instanceof root.SudokuError));
  class Special extends root.SudokuError {}
  assert.ok(new Special('timeout', '') instanceof Special);
  assert.ok(!(new root.SudokuError('timeout', '') instanceof Special));
});
