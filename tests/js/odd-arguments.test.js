// Arguments that run the caller's code as they are read, and arrays whose buffer has gone.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import * as root from 'ninefold';
import * as core from 'ninefold/core';
import { HARD, HARD_SOLUTION, text, toBytes } from '../support/puzzles.js';

const pool = root.createPool({ workers: 1 });
after(() => pool.close());

const FULL = toBytes(HARD_SOLUTION);
const OTHER = FULL.map((digit) => 10 - digit);

/** Leaves another puzzle, another solution and other limits in every engine. */
function meddle() {
  for (const { solve } of [root, core]) solve(OTHER, { maxWork: 1 });
  root.conflicts(new Uint8Array(16));
}

/** The same value, which meddles whenever any part of it is read. */
function meddling(value) {
  if (typeof value !== 'object' || value === null) return value;
  return new Proxy(value, {
    get(target, key) {
      meddle();
      const member = target[key];
      if (typeof member === 'function') return member.bind(target);
      return ArrayBuffer.isView(target) ? member : meddling(member);
    },
  });
}

/** A true `Uint8Array`, whose methods meddle. */
class MeddlingBytes extends Uint8Array {
  get length() {
    meddle();
    return super.length;
  }
  set(...args) {
    meddle();
    super.set(...args);
  }
  subarray(...args) {
    meddle();
    return super.subarray(...args);
  }
}

const DISGUISES = [meddling, (bytes) => new MeddlingBytes(bytes)];

test('a grid, a batch or an out that calls the engine does not change the answer', () => {
  for (const { solve, countSolutions, solutions, solveMany } of [root, core]) {
    for (const disguise of DISGUISES) {
      const grid = disguise(toBytes(HARD));
      assert.equal(text(solve(grid)), HARD_SOLUTION);
      assert.equal(countSolutions(grid), 1);
      assert.equal(text(solutions(grid).next().value), HARD_SOLUTION);
      assert.equal(text(solveMany(grid).solutions), HARD_SOLUTION);
      assert.equal(text(solve(HARD, { out: disguise(new Uint8Array(81)) })), HARD_SOLUTION);
    }
  }
});

test('nor do a puzzle, its rules or the options', () => {
  const grid = FULL.slice().fill(0, 0, 12);
  const candidates = new Uint32Array(81).fill(511);
  const puzzle = { grid, rules: { box: [3, 3] }, entries: new Uint8Array(81), candidates };
  const options = { maxWork: 1e6, seed: 1, size: 6, rating: [0, 3] };
  const searching = [root.solve, root.countSolutions, root.analyze, root.conflicts, root.houses];
  const teaching = [root.candidates, root.mistakes, root.hint, root.explain, root.rate];
  for (const call of [...searching, ...teaching]) {
    assert.deepEqual(call(meddling(puzzle), meddling(options)), call(puzzle), call.name);
  }
  const step = root.hint(puzzle);
  assert.deepEqual(root.applyStep(meddling(puzzle), meddling(step)), root.applyStep(puzzle, step));
  assert.deepEqual(root.generate(meddling(options)), root.generate(options));
  assert.equal(root.format(meddling(puzzle), 'json'), root.format(puzzle, 'json'));
  for (const disguise of DISGUISES) {
    assert.deepEqual(root.parse(disguise(new TextEncoder().encode(HARD))), root.parse(HARD));
  }
  const board = [...grid];
  assert.ok(root.solveInPlace(meddling(board)));
  assert.equal(text(board), HARD_SOLUTION);
});

function detached(array) {
  structuredClone(array.buffer, { transfer: [array.buffer] });
  return array;
}

test('a detached array counts as empty, in the pool as elsewhere', async () => {
  const [bytes, words] = [detached(new Uint8Array(81)), detached(new Uint32Array(81))];
  const calls = [
    ['bad-size', bytes],
    ['bad-size', words],
    ['bad-size', Array(9).fill(bytes)],
    ['bad-type', bytes.buffer],
    ['bad-size', { grid: bytes }],
    ['bad-size', { grid: HARD, candidates: words }],
    ['bad-rules', { grid: HARD, rules: { regions: bytes } }],
  ];
  for (const owner of [root, pool]) {
    for (const [code, input] of calls) {
      for (const name of ['solve', 'countSolutions', 'analyze', 'hint', 'rate']) {
        await assert.rejects(async () => owner[name](input), { name: 'SudokuError', code });
      }
      await assert.rejects(async () => owner.solutions(input).next(), { code });
    }
    await assert.rejects(async () => owner.hint({ grid: HARD, entries: bytes }), root.SudokuError);
    await assert.rejects(async () => owner.solve(HARD, { out: bytes }), { code: 'bad-type' });
    await assert.rejects(async () => owner.generate({ rating: words }), { code: 'bad-type' });
    assert.deepEqual(await owner.solveMany(bytes), root.solveMany(new Uint8Array()));
  }
  assert.throws(() => core.solve(bytes), { code: 'bad-size' });
  assert.throws(() => root.format(bytes), { code: 'bad-size' });
  assert.equal(root.solveInPlace(bytes), false);
  assert.deepEqual(root.parse(bytes), []);
});
