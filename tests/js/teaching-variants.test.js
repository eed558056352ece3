import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  applyStep,
  candidates,
  explain,
  format,
  generate,
  hint,
  mistakes,
  rate,
  solve,
} from 'ninefold';
import { assertThrows } from '../support/puzzles.js';

const bit = (digit) => 1 << (digit - 1);
const NO_MISTAKES = { wrong: [], missing: [] };

/** The first row is 1 2 3 4 or 2 1 3 4 but for the thermometer. */
const THERMO = {
  grid: [0, 0, 3, 4, 3, 4, 1, 2, 0, 0, 4, 3, 4, 3, 2, 1],
  rules: { thermos: [{ cells: [0, 1] }] },
};

/** A full 25×25 grid. */
const LARGEST = Uint8Array.from({ length: 625 }, (_, cell) => {
  const row = Math.floor(cell / 25);
  return ((row * 5 + Math.floor(row / 5) + cell) % 25) + 1;
});

for (const [options, kind] of [
  [{ size: 4 }, 'box'],
  [{ size: 6, rules: { box: [3, 2] } }, 'box'],
  [{ size: 5, rules: { box: false } }, 'column'],
  [{ size: 12, level: 'medium' }, 'box'],
  [{ rules: { diagonals: true }, level: 'hard' }, 'diagonal'],
  [{ rules: { windoku: true }, level: 'hard' }, 'window'],
  [{ rules: { disjointGroups: true }, level: 'hard' }, 'group'],
]) {
  test(`hints solve a puzzle of ${JSON.stringify(options)}, and name its houses`, () => {
    const { grid, rules, solution, rating } = generate({ seed: 1, ...options });
    const steps = explain({ grid, rules });
    let position = { grid, rules };
    for (const step of steps) {
      assert.deepEqual(hint(position), step);
      position = applyStep(position, step);
    }
    assert.equal(hint(position), null);
    assert.deepEqual(mistakes(position), NO_MISTAKES);
    assert.deepEqual(
      grid.map((given, cell) => given || position.entries[cell]),
      solution,
    );
    assert.equal(rate(position).rating, rating);
    const named = ({ houses, text }) => houses[0]?.kind === kind && text.includes(kind);
    assert.ok(steps.some(named));
  });
}

test('steps reach the last cell and digit of the largest grid', () => {
  const grid = LARGEST.map((digit, cell) => (digit === 25 || cell === 624 ? 0 : digit));
  assert.equal(candidates(grid)[24], bit(25));
  const position = explain(grid).reduce((before, step) => applyStep(before, step), grid);
  assert.deepEqual([position.entries[24], position.entries[624]], [25, LARGEST[624]]);
  assert.deepEqual(mistakes(position), NO_MISTAKES);
});

test('a step and entries must fit the size', () => {
  const placing = (cell, digit) => () => applyStep(THERMO, { place: [{ cell, digit }] });
  assertThrows(placing(16, 1), { code: 'bad-type', message: /0 to 15/ });
  assertThrows(placing(0, 5), { code: 'bad-cell', message: /1 to 4/ });
  const entries = Object.assign(new Uint8Array(16), { 5: 1 });
  assertThrows(() => candidates({ ...THERMO, entries }), { code: 'bad-cell', message: /r2c2/ });
});

test('a step under a rule names it, and says where its clue lies', () => {
  const steps = explain(THERMO);
  const step = steps.find(({ areas }) => areas.length > 0);
  assert.deepEqual(step.areas, [{ role: 'clue', rule: 'thermo', cells: [0, 1] }]);
  assert.match(step.text, /the thermometer at r1c1\. Digits rise from the bulb\./);
  assert.deepEqual(hint(THERMO), steps[0]);
  assert.equal(rate(THERMO).technique, step.technique);
});

test('candidates, mistakes and applyStep take every rule', () => {
  const caged = { grid: THERMO.grid, rules: { cages: [{ cells: [0, 4], sum: 4 }] } };
  assert.deepEqual([candidates(THERMO.grid)[0], candidates(caged)[0]], [bit(1) | bit(2), bit(1)]);

  const next = applyStep(THERMO, { place: [{ cell: 0, digit: 2 }] });
  const [first] = solve(THERMO);
  assert.deepEqual(solve(applyStep(THERMO, { place: [{ cell: 0, digit: first }] })), solve(THERMO));
  assert.deepEqual(next.rules, THERMO.rules);
  assert.equal(next.candidates[1], 0);
  assert.deepEqual(mistakes(next).wrong, [0]);
});

test('rules that come with the text are kept', () => {
  const text = format({ ...THERMO, title: 'Warm' }, 'json');
  const next = applyStep(text, { place: [{ cell: 0, digit: 1 }] });
  assert.deepEqual([next.rules, next.title], [THERMO.rules, 'Warm']);
  assert.deepEqual(mistakes(text), NO_MISTAKES);
  assert.deepEqual(hint(text), hint(THERMO));
});
