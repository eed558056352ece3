import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyStep, candidates, format, mistakes } from 'ninefold';
import { HARD } from '../support/puzzles.js';

test('a position given as text keeps its candidates, entries and title', () => {
  const marks = candidates(HARD);
  marks[1] &= ~1;
  const entries = new Uint8Array(81).with(2, 4);
  const expected = { wrong: [2], missing: [{ cell: 1, digit: 1 }] };
  const json = format({ grid: HARD, candidates: marks, entries, title: 'Mine' }, 'json');
  assert.deepEqual(mistakes(json), expected);
  assert.deepEqual(mistakes({ grid: json }), expected);
  assert.equal(applyStep(json, { place: [], eliminate: [] }).title, 'Mine');
  const pencilled = format({ grid: HARD, candidates: marks }, 'candidates');
  assert.deepEqual(mistakes({ grid: pencilled, entries }), expected);
});
