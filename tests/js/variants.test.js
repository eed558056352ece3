import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  analyze,
  conflicts,
  countSolutions,
  createPool,
  format,
  generate,
  houses,
  solutions,
  solve,
  solveInPlace,
} from 'ninefold';
import * as core from 'ninefold/core';
import { assertThrows, HARD, HARD_SOLUTION } from '../support/puzzles.js';

const empty = (size, rules) => ({ grid: new Uint8Array(size * size), rules });
const FIRST_4X4 = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

test('the empty 4×4 has 288 solutions, and 48 with diagonals', () => {
  assert.equal(countSolutions(empty(4)), 288);
  assert.equal(countSolutions(empty(4, { diagonals: true })), 48);
  assert.equal(countSolutions(empty(4), { limit: 100 }), 100);
  assert.equal(countSolutions(empty(4), { limit: 0 }), 0);
});

test('solutions are listed once each in reading order, whatever is called in between', () => {
  const listed = [];
  for (const solution of solutions(empty(4))) {
    listed.push(solution.join(''));
    solve(empty(6, { antiKing: true }));
    solution.fill(0);
  }
  assert.equal(listed[0], FIRST_4X4.join(''));
  assert.equal(listed.length, 288);
  assert.deepEqual(listed, [...new Set(listed)].sort());
});

test('digits above 9 are numbers, numerals or letters', () => {
  const solution = solve(empty(12));
  const forms = [
    String,
    (digit) => digit.toString(36),
    (digit) => digit.toString(36).toUpperCase(),
  ];
  for (const form of forms) {
    const cells = Array.from(solution, (digit, cell) => (cell < 12 ? '' : form(digit)));
    const rows = Array.from({ length: 12 }, (_, row) => cells.slice(row * 12, row * 12 + 12));
    assert.deepEqual([solve(cells), solve(rows)], [solution, solution]);
  }
  for (const [size, value] of [
    [4, 5],
    [6, '7'],
    [12, 'D'],
    [12, '13'],
    [16, 261],
    [25, '010'],
  ]) {
    const cells = new Array(size * size).fill(0);
    cells[size + 1] = value;
    assertThrows(() => solve(cells), { code: 'bad-cell', cell: size + 1, message: /r2c2/ });
  }
});

test('candidates restrict a variant, and out must fit its size', () => {
  const candidates = new Uint32Array(16).fill(15);
  candidates[0] = 0b1100;
  const out = new Uint8Array(16);
  assert.equal(solve({ ...empty(4), candidates }, { out }), out);
  assert.equal(out[0], 3);
  assert.equal(countSolutions({ ...empty(4), candidates }), 144);
  assertThrows(() => solve(empty(4), { out: new Uint8Array(81) }), { code: 'bad-type' });
  assertThrows(() => solve({ ...empty(4), candidates: candidates.fill(16) }), { code: 'bad-cell' });
});

test('rules that change nothing leave the answer classic', () => {
  const rules = { box: [3, 3], diagonals: false, cages: [], windoku: undefined };
  assert.equal(solve({ grid: HARD, rules }).join(''), HARD_SOLUTION);
});

test('rules may hold typed arrays, and are read afresh at each call', () => {
  const regions = Uint8Array.from({ length: 25 }, (_, cell) => Math.floor(cell / 5));
  const rules = { regions, cages: [{ cells: new Int32Array([0]), sum: 4 }] };
  assert.equal(solve(empty(5, rules))[0], 4);
  rules.cages[0].sum = 2;
  assert.equal(solve(empty(5, rules))[0], 2);
});

test('malformed rules throw bad-rules and name the rule, in every function', () => {
  const loop = { cells: [0] };
  loop.sum = loop;
  const cases = [
    [{ sandwich: [] }, /"sandwich"/],
    [{ regions: [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3] }, /region 0 of rules\.regions/],
    [{ thermos: [{ cells: [0, 16] }] }, /16 as rules\.thermos\[0\]\.cells\[1\]/],
    [{ cages: [{ cells: [1, 1] }] }, /twice in rules\.cages\[0\]/],
    [{ cages: [{ cells: [1], sum: Number.NaN }] }, /NaN as rules\.cages\[0\]\.sum/],
    [{ cages: [{ cells: [1], sum: 3n }] }, /rules\.cages\[0\]\.sum/],
    [{ cages: [loop] }, /rules\.cages\[0\]\.sum/],
    [{ even: new Set([1]) }, /rules\.even/],
    [{ odd: [undefined] }, /rules\.odd\[0\]/],
    [{ antiKing: () => true }, /rules\.antiKing/],
    ['diagonals', /as rules/],
  ];
  for (const [rules, message] of cases) {
    for (const call of [solve, countSolutions, solutions, conflicts, analyze, houses]) {
      assertThrows(() => call(empty(4, rules)), { code: 'bad-rules', message });
    }
  }
  assertThrows(() => solve(empty(7)), {
    code: 'bad-rules',
    message: /regions, or with box: false/,
  });
  assertThrows(() => solve(empty(4, { odd: { length: 1e9 } })), { code: 'too-large' });
  assert.deepEqual([...solve(empty(4))], FIRST_4X4);
});

test('a rule is never ignored for being misplaced or inherited', async () => {
  const stray = { ...empty(9), diagonals: true };
  const refusal = { code: 'bad-rules', message: /rules: { diagonals }/ };
  for (const call of [solve, core.solve, format, () => generate({ diagonals: true })]) {
    assertThrows(() => call(stray), refusal);
  }
  const rules = new (class {
    get diagonals() {
      return true;
    }
  })();
  assert.equal(countSolutions(empty(4, rules)), 48);
  assert.deepEqual(generate({ size: 4, rules }).rules, { diagonals: true });
  assertThrows(() => core.solve(empty(9, rules)), { code: 'unsupported' });
  const pool = createPool({ workers: 1 });
  try {
    assert.equal(await pool.countSolutions(empty(4, rules)), 48);
    await assert.rejects(pool.solve(stray), refusal);
  } finally {
    await pool.close();
  }
});

test('conflicts name the rule that is broken', () => {
  const rules = {
    diagonals: 'main',
    antiKnight: true,
    cages: [{ cells: [14, 15] }, { cells: [0, 1], sum: 2 }],
    thermos: [{ cells: [3, 7, 11] }],
  };
  const grid = [2, 0, 0, 4, 0, 0, 0, 0, 0, 0, 2, 3, 0, 0, 0, 0];
  assert.deepEqual(conflicts({ grid, rules }), [
    { rule: 'diagonal', index: 0, cells: [0, 10] },
    { rule: 'cage', index: 1, cells: [0] },
    { rule: 'thermo', index: 0, cells: [3, 11] },
  ]);
  assert.deepEqual(conflicts({ grid: [1, 0, 0, 0, 0, 0, 1, 0, ...new Array(8).fill(0)], rules }), [
    { rule: 'antiKnight', cells: [0, 6] },
  ]);
});

test('analyze says so when the rules alone have no solution', () => {
  const { status, core, message } = analyze({
    grid: HARD,
    rules: { cages: [{ cells: [1, 2], sum: 18 }] },
  });
  assert.deepEqual({ status, core }, { status: 'unsolvable', core: [] });
  assert.match(message, /rules allow none/);
});

test('houses are listed kind by kind', () => {
  const all = houses(empty(9, { windoku: true, diagonals: 'anti' }));
  assert.deepEqual(
    [...new Set(all.map(({ kind }) => kind))],
    ['row', 'column', 'box', 'diagonal', 'window'],
  );
  assert.deepEqual(all.at(-1), {
    kind: 'window',
    index: 3,
    cells: [50, 51, 52, 59, 60, 61, 68, 69, 70],
  });
});

test('limits stop a long search, and the next call works', () => {
  assertThrows(() => countSolutions(empty(25), { limit: Infinity, timeoutMs: 30 }), {
    code: 'timeout',
  });
  assertThrows(() => solve(empty(25), { maxWork: 1000 }), { code: 'timeout' });
  assertThrows(() => analyze(empty(16), { maxWork: 10_000 }), { code: 'timeout' });
  assert.deepEqual([...solve(empty(4))], FIRST_4X4);
});

test('solveInPlace and the core stay classic', () => {
  const board = new Array(16).fill(0);
  assert.equal(solveInPlace(board), false);
  assert.deepEqual(board, new Array(16).fill(0));
  assertThrows(() => core.solve(board), { code: 'unsupported' });
  assertThrows(() => core.solve(empty(9, { diagonals: true })), { code: 'unsupported' });
});

test('a pool carries rules', async () => {
  const pool = createPool({ workers: 1 });
  const puzzle = empty(4, { cages: [{ cells: [0, 1], sum: 7 }] });
  try {
    assert.deepEqual(await pool.solve(puzzle, { out: new Uint8Array(16) }), solve(puzzle));
    const listed = [];
    for await (const solution of pool.solutions(puzzle)) listed.push(solution);
    assert.deepEqual(listed, [...solutions(puzzle)]);
    await assert.rejects(pool.solve(empty(4, { odd: [16] })), { code: 'bad-rules' });
  } finally {
    await pool.close();
  }
});
