// Options and keys that ask for something are never ignored, and the rest always are.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import * as root from 'ninefold';
import * as core from 'ninefold/core';
import { assertThrows, HARD_SOLUTION, toBytes } from '../support/puzzles.js';

const pool = root.createPool({ workers: 1 });
after(() => pool.close());

const grid = toBytes(HARD_SOLUTION).fill(0, 0, 3);
const cages = [{ cells: [0, 1], sum: 9 }];

const from = (owner, names) => names.map((name) => (input, options) => owner[name](input, options));
const SOLVING = ['solve', 'countSolutions', 'solutions'];
const POOLED = ['solve', 'countSolutions', 'analyze', 'mistakes', 'hint', 'explain', 'rate'];
const OF_PUZZLES = [
  ...from(root, [...POOLED, 'solutions', 'conflicts', 'houses', 'candidates']),
  ...from(core, SOLVING),
  ...from(pool, POOLED),
  (input, options) => pool.solutions(input, options).next(),
  (input, options) => root.applyStep(input, { place: [] }, options),
];
const WITH_OPTIONS = [
  ...OF_PUZZLES,
  ...[root, core, pool].flatMap((owner) => from(owner, ['solveMany'])),
  ...[root, core].map((owner) => (input, options) => owner.solveInPlace([...input], options)),
  (_, options) => root.parse(HARD_SOLUTION, options),
];

const ASKING_FOR_NOTHING = [undefined, null, false, '', [], {}].flatMap((value) =>
  ['rules', 'diagonals', 'cages', 'killer', 'difficulty'].map((key) => ({ [key]: value })),
);

test('rules among the options are refused, with the way to write them', async () => {
  const refusals = [
    [{ rules: { diagonals: true } }, 'bad-rules', /{ grid, rules }/],
    [{ rules: { box: false } }, 'bad-rules', /{ grid, rules }/],
    [{ rules: 'killer' }, 'bad-rules', /{ grid, rules }/],
    [{ diagonals: true }, 'bad-rules', /{ grid, rules: { diagonals } }/],
    [Object.create({ cages }), 'bad-rules', /{ grid, rules: { cages } }/],
    [{ box: false }, 'bad-rules', /{ grid, rules: { box } }/],
    [{ killer: true }, 'bad-rules', /rules: { cages: \[/],
    [{ difficulty: 'hard' }, 'bad-type', /generate\({ level }\)/],
  ];
  for (const call of WITH_OPTIONS) {
    for (const [options, code, message] of refusals) {
      await assert.rejects(async () => call(grid, options), { code, message }, String(call));
    }
  }
});

test('unknown options, and those that ask for nothing, are ignored', async () => {
  const harmless = [...ASKING_FOR_NOTHING, { rules: { diagonals: false } }, { colour: 'red' }];
  for (const call of WITH_OPTIONS) {
    for (const options of harmless) await call(grid, options);
  }
  assert.deepEqual([grid, grid].map(root.conflicts), [[], []]);
});

test('a puzzle may carry labels beside its grid, but not a Killer without cages', async () => {
  const labels = { difficulty: 'hard', diagonals: false, cages: [], killer: false, id: 7 };
  for (const call of [...OF_PUZZLES, root.format]) {
    await call({ grid, ...labels });
    for (const killer of [true, cages]) {
      await assert.rejects(async () => call({ grid, killer }), { code: 'bad-rules' });
    }
  }
  assert.equal(root.countSolutions({ grid, killer: true, rules: { cages } }), 1);
});

test('generate refuses the names that other generators use, and gives its own', async () => {
  for (const generate of [root.generate, pool.generate]) {
    await assert.rejects(async () => generate({ difficulty: 'hard' }), /expected level/);
    await assert.rejects(async () => generate({ killer: true }), /rules: { cages: true }/);
    const { rules } = await generate({ size: 4, rules: { diagonals: true } });
    assert.deepEqual(rules, { diagonals: true });
  }
  const plain = root.generate({ seed: 1, size: 4 });
  for (const options of ASKING_FOR_NOTHING.filter((it) => !('rules' in it))) {
    assert.deepEqual(root.generate({ seed: 1, size: 4, ...options }), plain);
  }
  assert.equal(root.generate({ level: 'easy', difficulty: 'easy' }).level, 'easy');
  assertThrows(() => root.generate({ box: false }), { code: 'bad-rules' });
});
