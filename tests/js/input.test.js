import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { conflicts, countSolutions, parse, solutions, solve, solveMany } from 'ninefold';
import {
  assertThrows,
  HARD,
  HARD_SOLUTION,
  pack,
  rowsOf,
  text,
  toBytes,
} from '../support/puzzles.js';

const NUMBERS = [...toBytes(HARD)];
const withCell = (cell, value) => NUMBERS.with(cell, value);

function assertRefused(input, expected) {
  for (const call of [solve, countSolutions, solutions, conflicts]) {
    assertThrows(() => call(input), expected);
    assert.equal(text(solve(HARD)), HARD_SOLUTION);
  }
}

test('every form of a grid is read', () => {
  const forms = [
    HARD,
    `  ${HARD.replaceAll('0', '.')}\r\n`,
    rowsOf(HARD).join('\n'),
    rowsOf(NUMBERS)
      .map((row) => row.join(' '))
      .join('\n'),
    rowsOf(HARD),
    NUMBERS,
    rowsOf(NUMBERS),
    rowsOf(toBytes(HARD)),
    rowsOf([...HARD]),
    ...['.', '', null].map((blank) => NUMBERS.map((digit) => digit || blank)),
    Buffer.from(NUMBERS),
    Float64Array.from(NUMBERS),
    { ...NUMBERS, length: 81 },
    runInNewContext(`new Uint8Array([${NUMBERS}])`),
    pack([new Uint8Array(81), toBytes(HARD)]).subarray(81),
    { grid: HARD, title: 'A title', entries: '1'.repeat(81) },
    { grid: NUMBERS, rules: { box: [3, 3], diagonals: false, cages: [] } },
  ];
  for (const form of forms) assert.equal(text(solve(form)), HARD_SOLUTION);
});

test('what is no input is bad-type', () => {
  for (const input of [null, undefined, 5, true, 5n, Symbol(), {}, () => {}, new ArrayBuffer(81)]) {
    assertRefused(input, { code: 'bad-type' });
  }
  assertRefused({ grid: null }, { code: 'bad-type' });
  assertRefused({ grid: HARD, candidates: 7 }, { code: 'bad-type' });
});

test('a wrong number of cells is bad-size', () => {
  assertRefused(new Uint8Array(80), { code: 'bad-size', message: /80 cells/ });
  assertRefused([], { code: 'bad-size' });
  assertRefused({ length: 2 ** 40 }, { code: 'bad-size' });
  assertRefused(rowsOf(NUMBERS).slice(1), { code: 'bad-size' });
  assertRefused(rowsOf(NUMBERS).with(4, [1, 2]), { code: 'bad-size', message: /row 5/ });
  assertRefused(rowsOf(NUMBERS).with(4, null), { code: 'bad-size', message: /row 5/ });
  assertRefused({ grid: HARD, candidates: [1] }, { code: 'bad-size' });
});

test('a value that is no cell is bad-cell, and is never rounded or wrapped', () => {
  for (const value of [10, -1, 261, 1.5, Number.NaN, 'x7', ' ', '10', undefined, true, [5], 5n]) {
    for (const cell of [0, 40]) {
      assertRefused(withCell(cell, value), { code: 'bad-cell', cell });
      assertRefused(rowsOf(withCell(cell, value)), { code: 'bad-cell', cell });
    }
  }
  assertRefused(Uint16Array.from(withCell(7, 261)), { code: 'bad-cell', message: /261.*r1c8/ });
  assertRefused({ grid: HARD, candidates: Array(81).fill(512) }, { code: 'bad-cell', cell: 1 });
});

test('a bad byte is found in every position of the fast form', () => {
  for (let cell = 0; cell < 81; cell++) {
    for (const value of [10, 16, 128, 255]) {
      assertThrows(() => solve(Uint8Array.from(withCell(cell, value))), { code: 'bad-cell', cell });
    }
  }
});

test('a batch names the puzzle with the bad cell', () => {
  const grids = new Uint8Array(81 * 300);
  grids[81 * 257 + 13] = 10;
  assertThrows(() => solveMany(grids), { code: 'bad-cell', index: 257, cell: 13 });
  assertThrows(() => solveMany(grids.subarray(1)), { code: 'bad-size' });
  assertThrows(() => solveMany(NUMBERS), { code: 'bad-type' });
});

test('text that is not one puzzle is bad-text, with its line', () => {
  assertRefused('', { code: 'bad-text', line: 1 });
  assertRefused(HARD.slice(1), { code: 'bad-text', line: 1, message: /80 cells/ });
  assertRefused(`\n\n${HARD.replace('3', '€')}`, { code: 'bad-text', line: 3, message: /€/ });
  assertRefused(`${HARD}\n${HARD}`, { code: 'bad-text', line: 2 });
  assertRefused('0'.repeat(2 ** 27), { code: 'too-large' });
  assertRefused('.FullRank~R1,1~5', { code: 'unsupported', message: /FullRank/ });
});

test('parse returns every puzzle of a text', () => {
  assert.deepEqual(parse(`${HARD}\n${HARD}\n`), [{ grid: toBytes(HARD) }, { grid: toBytes(HARD) }]);
  assert.deepEqual(parse(''), []);
});

test('rules and sizes are never ignored', () => {
  assertRefused({ grid: HARD, rules: { diagonal: true } }, { code: 'bad-rules' });
  assertRefused(new Uint8Array(25), { code: 'bad-rules' });
  assert.equal(solve({ grid: HARD, rules: { diagonals: true } }), null);
});

test('an option of the wrong type or range is bad-type', () => {
  const wrong = [
    'fast',
    { any: 1 },
    { out: [] },
    { out: new Uint8Array(80) },
    { timeoutMs: -1 },
    { timeoutMs: '5' },
    { timeoutMs: Number.NaN },
    { maxWork: 1.5 },
  ];
  for (const options of wrong) assertThrows(() => solve(HARD, options), { code: 'bad-type' });
  for (const limit of [-1, 0.5, Number.NaN, '2', null]) {
    assertThrows(() => countSolutions(HARD, { limit }), { code: 'bad-type' });
  }
});
