import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyStep, candidates, explain, hint, mistakes, rate, solve } from 'ninefold';
import {
  assertThrows,
  corpusLines,
  createRandom,
  HARD,
  HARD_SOLUTION,
  NO_SOLUTION,
  needsCorpus,
  randomPuzzle,
  rowsOf,
  text,
  toBytes,
} from '../support/puzzles.js';

const EASY = '530070000600195000098000060800060003400803001700020006060000280000419005000080079';
const BLANKS = '.'.repeat(81);
const bit = (digit) => 1 << (digit - 1);
const gridWith = (cells) => Object.assign(new Uint8Array(81), cells);
const filled = ({ grid, entries }) => grid.map((given, cell) => given || entries[cell]);

test('hints lead to the solution by the steps that explain lists', () => {
  const random = createRandom(6);
  const techniques = new Set();
  for (let round = 0; round < 60; round++) {
    const grid = randomPuzzle(17, random);
    let position = grid;
    for (const step of explain(grid)) {
      assert.deepEqual(hint(position), step);
      position = applyStep(position, step);
      assert.deepEqual(mistakes(position), { wrong: [], missing: [] });
      techniques.add(step.technique);
    }
    assert.equal(hint(position), null);
    assert.deepEqual(filled(position), solve(grid));
    assert.deepEqual(position.grid, grid);
  }
  assert.ok(techniques.size > 10);
});

test('a step is plain data that says why', () => {
  const step = hint(EASY);
  assert.deepEqual(structuredClone(step), step);
  const [{ cell, digit }] = step.place;
  assert.equal(solve(EASY)[cell], digit);
  assert.deepEqual(
    [step.technique, step.name, step.rating, step.cells, step.eliminate, step.houses[0].kind],
    ['hidden-single', 'Hidden Single', 1.2, [cell], [], 'box'],
  );
  assert.match(
    step.text,
    /^r\dc\d must be \d\. The \d is still missing from box \d\. The \ds? in /,
  );
  assert.deepEqual(step.digits, [digit]);
  assert.deepEqual(
    step.marks.map(({ cell, role }) => [EASY[cell], role]),
    step.links.map(() => [`${digit}`, 'placed']),
  );
  assert.ok(step.links.every(({ from, strong }) => !strong && EASY[from[0].cell] === `${digit}`));
});

test("a hint starts from the player's entries and marks", () => {
  const entries = toBytes(HARD_SOLUTION).fill(0, 80);
  assert.deepEqual(hint({ grid: HARD, entries }).place, [{ cell: 80, digit: 2 }]);
  assert.equal(hint({ grid: HARD, entries: rowsOf(HARD_SOLUTION) }), null);
  assert.deepEqual(explain({ grid: HARD, entries: HARD_SOLUTION }), []);

  const marks = candidates(HARD);
  marks[1] = bit(1);
  const step = hint({ grid: HARD, candidates: marks });
  assert.deepEqual([step.technique, step.place], ['naked-single', [{ cell: 1, digit: 1 }]]);
});

test('candidates are what the filled cells and the marks leave open', () => {
  const open = candidates(EASY);
  assert.ok(open instanceof Uint32Array);
  assert.deepEqual([open[0], open[2]], [0, bit(1) | bit(2) | bit(4)]);
  assert.equal(candidates({ grid: EASY, entries: gridWith({ 3: 2 }) })[2], bit(1) | bit(4));
  const marks = Array(81).fill(bit(4) | bit(5));
  assert.equal(candidates({ grid: EASY, candidates: marks })[2], bit(4));
  assert.deepEqual(candidates(BLANKS), new Uint32Array(81).fill(511));
  assert.equal(candidates(NO_SOLUTION)[8], 0);
});

test('marks on filled cells are ignored', () => {
  const marks = Object.assign(Array(81).fill(511), { 0: 'x', 2: -1 });
  const position = { grid: EASY, entries: gridWith({ 2: 4 }), candidates: marks };
  assert.deepEqual(mistakes(position), { wrong: [], missing: [] });
});

test('mistakes lists wrong entries and lost digits, and they stop a hint', () => {
  const marks = Object.assign(Array(81).fill(511), { 3: 511 & ~bit(6) });
  const position = { grid: EASY, entries: gridWith({ 2: 1 }), candidates: marks };
  assert.deepEqual(mistakes(position), { wrong: [2], missing: [{ cell: 3, digit: 6 }] });
  for (const teach of [hint, explain]) {
    assertThrows(() => teach(position), { code: 'mistake', cell: 2, message: /wrong 1 in r1c3/ });
    assertThrows(() => teach({ grid: EASY, candidates: marks }), { code: 'mistake', cell: 3 });
  }
  assert.deepEqual(rate(position), rate(EASY));
});

test('rate gives a rating, a level and a technique', () => {
  assert.deepEqual([EASY, HARD_SOLUTION].map(rate), [
    { rating: 1.2, level: 'easy', technique: 'hidden-single' },
    { rating: 0, level: 'easy', technique: 'none' },
  ]);
});

test('applyStep copies, and keeps the title and rules', () => {
  const input = {
    grid: toBytes(EASY),
    entries: gridWith({ 3: 6 }),
    candidates: candidates(EASY),
    rules: { box: [3, 3] },
    title: 'Monday',
  };
  const before = structuredClone(input);
  const step = { place: [{ cell: 2, digit: 4 }], eliminate: [{ cell: 10, digit: 2 }] };
  const next = applyStep(input, step);
  assert.deepEqual(input, before);
  assert.deepEqual(next.entries, gridWith({ 2: 4, 3: 6 }));
  assert.deepEqual([next.candidates[2], next.candidates[10]], [bit(4), bit(7)]);
  assert.deepEqual([text(next.grid), next.title, next.rules], [EASY, 'Monday', input.rules]);
  assert.ok(next.grid !== input.grid && next.rules !== input.rules);
  assert.deepEqual(applyStep(next, step), next);
});

test('a malformed step is refused with its cause and place', () => {
  const placing = (cell, digit) => ({ place: [{ cell, digit }], eliminate: [] });
  for (const [step, code, message] of [
    [null, 'bad-type', /null as the step/],
    ['x-wing', 'bad-type', /as the step/],
    [{}, 'bad-type', /as the step/],
    [{ place: 3 }, 'bad-type', /3 as step\.place;/],
    [{ place: [], eliminate: [null] }, 'bad-type', /step\.eliminate\[0\]/],
    [{ place: Array(2 ** 31) }, 'bad-type', /step\.place\[0\]/],
    [placing(81, 1), 'bad-type', /81 as step\.place\[0\]\.cell/],
    [placing(258, 1), 'bad-type', /258/],
    [placing('2', 1), 'bad-type', /"2"/],
    [placing(2, 0), 'bad-cell', /0 as step\.place\[0\]\.digit/],
    [placing(2, 261), 'bad-cell', /261/],
    [placing(0, 1), 'bad-cell', /r1c1, which holds 5/],
  ]) {
    assertThrows(() => applyStep(EASY, step), { code, message });
  }
});

test('bad entries and candidates are refused with their cause and place', () => {
  for (const [fields, expected] of [
    [{ entries: 7 }, { code: 'bad-type', message: /7 as entries/ }],
    [{ entries: [1, 2] }, { code: 'bad-size', message: /entries/ }],
    [{ entries: gridWith({ 2: 10 }) }, { code: 'bad-cell', cell: 2, message: /entries.*r1c3/ }],
    [{ entries: gridWith({ 0: 4 }) }, { code: 'bad-cell', cell: 0, message: /given 5/ }],
    [{ candidates: Array(81).fill(512) }, { code: 'bad-cell', cell: 2 }],
    [{ entries: new Uint8Array(16) }, { code: 'bad-size', message: /entries.*16 cells/ }],
    [{ rules: { diagonal: true } }, { code: 'bad-rules' }],
  ]) {
    for (const teach of [candidates, mistakes, hint, explain]) {
      assertThrows(() => teach({ grid: EASY, ...fields }), expected);
    }
  }
});

test('givens with no solution or several are refused', () => {
  for (const teach of [mistakes, hint, explain, rate]) {
    assertThrows(() => teach(NO_SOLUTION), { code: 'not-unique', message: /no solution/ });
    assertThrows(() => teach(BLANKS), { code: 'not-unique', message: /several/ });
    assertThrows(() => teach(null), { code: 'bad-type' });
  }
});

test('limits stop the search, and the next call works', () => {
  for (const teach of [hint, explain, rate]) {
    assertThrows(() => teach(HARD, { maxWork: 2000 }), { code: 'timeout', message: /maxWork/ });
    assertThrows(() => teach(HARD, { timeoutMs: 0 }), { code: 'timeout', message: /timeoutMs/ });
    assertThrows(() => teach(EASY, { maxWork: -1 }), { code: 'bad-type' });
    assert.ok(teach(EASY));
  }
});

test('ratings agree with a sample of the published ones', needsCorpus, () => {
  const rows = corpusLines('rated/sudoku-exchange.tsv')
    .filter((_, index) => index % 23 === 1)
    .map((line) => line.split('\t'));
  const exact = rows.filter(([puzzle, rating]) => rate(puzzle).rating === Number(rating));
  assert.ok(exact.length >= 0.95 * rows.length, `${exact.length} of ${rows.length}`);
});
