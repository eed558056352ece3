// Overlapping grids through the package. tests/rust/ holds them to a naive reading.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as ninefold from 'ninefold';
import * as core from 'ninefold/core';
import { corpusLines, needsCorpus } from '../support/puzzles.js';

const { analyze, applyStep, candidates, conflicts, countSolutions, createPool, explain } = ninefold;
const { format, generate, hint, houses, parse, rate, solutions, solve } = ninefold;

const SAMURAI = JSON.parse('[[0,0],[0,12],[6,6],[12,0],[12,12]]');
const GAP = 9;
const made = generate({ rules: { grids: SAMURAI }, seed: 1, level: 'medium' });
const { grid, rules, solution } = made;
const samurai = { grid, rules };

test('a Samurai is made, solved, counted and rated', () => {
  assert.deepEqual([grid.length, rules, made.level], [441, { grids: SAMURAI }, 'medium']);
  assert.equal(solution.filter(Boolean).length, 369);
  assert.deepEqual([...solutions(samurai)], [solution]);
  assert.equal(countSolutions(samurai), 1);
  assert.equal(analyze(samurai).status, 'unique');
  assert.equal(rate(samurai).rating, made.rating);
});

test('its steps lead to its solution, in houses that it has', () => {
  const names = new Map(houses(samurai).map((it) => [`${it.kind} ${it.index}`, it.name]));
  assert.equal(new Set(names.values()).size, 131);
  const steps = explain(samurai);
  assert.deepEqual(hint(samurai), steps[0]);
  assert.ok(steps.flatMap((it) => it.houses).every((it) => names.has(`${it.kind} ${it.index}`)));
  const { entries } = steps.reduce((position, step) => applyStep(position, step), samurai);
  assert.deepEqual(
    grid.map((given, cell) => given || entries[cell]),
    solution,
  );
  assert.equal(hint({ ...samurai, entries: entries.join('') }), null);
});

test('a gap has no candidates, and a clash stops at the edge of its grid', () => {
  const cells = new Uint8Array(441);
  [cells[0], cells[12]] = [5, 5];
  assert.deepEqual(conflicts({ grid: cells, rules }), []);
  const open = candidates({ grid: cells, rules });
  assert.deepEqual([open[8], open[GAP], open[9 * 21 + 6]], [0b111101111, 0, 0b111111111]);
  assert.deepEqual(solve({ grid: cells, rules, candidates: open }).slice(GAP, 13).join(''), '0005');
  cells[20] = 5;
  assert.deepEqual(conflicts({ grid: cells, rules }), [{ rule: 'row', index: 9, cells: [12, 20] }]);
});

test('a digit in a gap, or above 9, is refused with its cell', () => {
  for (const [cell, digit, message] of [
    [GAP, 4, /4 in r1c10, which lies in no grid/],
    [0, 10, /10 in r1c1; expected 1 to 9/],
  ]) {
    const cells = new Uint8Array(441).fill(digit, cell, cell + 1);
    const error = { code: 'bad-cell', cell, message };
    for (const call of [solve, conflicts, candidates, analyze, hint, format]) {
      assert.throws(() => call({ grid: cells, rules }), error);
    }
    assert.throws(() => hint({ grid: new Uint8Array(441), rules, entries: cells }), error);
    assert.throws(
      () => applyStep({ grid: new Uint8Array(441), rules }, { place: [{ cell, digit }] }),
      error,
    );
  }
});

test('bad layouts are refused, and never taken for one grid', () => {
  assert.throws(() => solve({ grid: new Uint8Array(81), rules }), /stick out of the 9×9 square/);
  assert.throws(() => solve({ grid, grids: SAMURAI }), { code: 'bad-rules' });
  assert.throws(() => solve({ grid, rules: { ...rules, diagonals: true } }), /rules\.diagonals/);
  assert.throws(() => core.solve({ grid: new Uint8Array(81), rules }), { code: 'unsupported' });
  for (const grids of [[[0, 40]], [[0]], [['a', 0]], [null], [[0.5, 3]], true]) {
    assert.throws(() => generate({ rules: { grids } }), { code: 'bad-rules' });
  }
  assert.throws(() => generate({ rules: { ...rules, regions: true } }), { code: 'unsupported' });
});

test('text brings its layout, unless the caller states one', () => {
  for (const style of ['line', 'judge', 'grid', 'json', 'csv', 'sdk', 'ss']) {
    assert.deepEqual(parse(format(samurai, style)), [samurai], style);
  }
  assert.deepEqual(solve(grid.join('')), solution);
  const reversed = { grids: SAMURAI.toReversed() };
  assert.deepEqual(solve({ grid: format(samurai), rules: reversed }), solution);
  const bridged = { grids: [...SAMURAI, [0, 6]] };
  const other = generate({ rules: bridged, seed: 1, level: 'easy' });
  assert.deepEqual(solve({ grid: other.grid.join(''), rules: bridged }), other.solution);
  assert.throws(() => format(other), { code: 'unsupported' });
});

test('the pool takes it', async (context) => {
  const pool = createPool({ workers: 1 });
  context.after(pool.close);
  assert.deepEqual(await pool.generate({ rules, seed: 1, level: 'medium' }), made);
  assert.deepEqual(await pool.solve(format(samurai, 'sdk')), solution);
  assert.deepEqual(await pool.hint(samurai), hint(samurai));
});

test('every published one gets its solution', needsCorpus, () => {
  const entries = corpusLines('variants/samurai.jsonl').map((line) => JSON.parse(line));
  assert.equal(entries.length, 169);
  for (const { puzzle, grids, text, solution } of entries) {
    for (const input of [{ grid: puzzle.replaceAll('#', '0'), rules: { grids } }, text ?? puzzle]) {
      assert.equal(solve(input).join(''), solution.replaceAll('#', '0'));
    }
  }
});
