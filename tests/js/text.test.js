import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import * as ninefold from 'ninefold';
import {
  assertThrows,
  corpusLines,
  corpusPath,
  createRandom,
  HARD,
  HARD_SOLUTION,
  needsCorpus,
  randomPuzzle,
  text,
  toBytes,
} from '../support/puzzles.js';

const { countSolutions, format, parse, SudokuError, solve } = ninefold;
const STYLES = ['line', 'judge', 'grid', 'json', 'csv', 'sdk', 'ss', 'candidates'];
const grid = toBytes(HARD);

test('each style is read back, by parse and by the functions that take a string', () => {
  const random = createRandom(5);
  for (const style of STYLES) {
    const puzzle = randomPuzzle(30, random);
    assert.deepEqual(parse(format(puzzle, style)), [{ grid: puzzle }]);
    assert.equal(text(solve(format(HARD, style))), HARD_SOLUTION);
  }
  assert.deepEqual([HARD, grid].map(format), Array(2).fill(HARD.replaceAll('0', '.')));
});

test('candidates, entries and titles are carried', () => {
  const candidates = Uint32Array.from(grid, (digit, cell) => (digit ? 0 : (cell * 37) % 512));
  const puzzle = { grid, candidates, entries: new Uint8Array(81).fill(1, 1, 2), title: '"</a>🧩' };
  assert.deepEqual(parse(format(puzzle, 'json')), [puzzle]);
  assert.equal(JSON.parse(format(puzzle, 'json')).title, puzzle.title);
  assert.deepEqual(parse(format(puzzle, 'candidates')), [{ grid, candidates }]);
  assert.equal(countSolutions(format(puzzle, 'candidates')), 0);
  assertThrows(() => format(puzzle), { code: 'unsupported', message: /candidates/ });
  assertThrows(() => format({ grid, rules: { windoku: true } }), { code: 'unsupported' });
});

test('each size is read back, and a prime one has no rules until it is given some', () => {
  for (let size = 4; size <= 25; size++) {
    const cells = Uint8Array.from({ length: size * size }, (_, cell) => (cell * 3) % (size + 1));
    for (const style of STYLES) assert.deepEqual(parse(format(cells, style)), [{ grid: cells }]);
  }
  assertThrows(() => solve('.'.repeat(49)), { code: 'bad-rules', message: /regions/ });
  const latin = { grid: new Uint8Array(49), rules: { box: false } };
  assert.deepEqual(parse(format(latin, 'json')), [latin]);
  assertThrows(() => format({ grid, entries: latin.grid }), { code: 'bad-size' });
});

test('rules are carried by json and by links, and dropped by nothing', () => {
  const puzzle = { grid, rules: { diagonals: 'main', cages: [{ cells: [1, 2], sum: 3 }] } };
  assert.deepEqual(parse(format(puzzle, 'json')), [puzzle]);
  for (const style of STYLES.filter((style) => style !== 'json')) {
    assertThrows(() => format(puzzle, style), { code: 'unsupported', message: /rules/ });
  }
  assert.equal(format({ grid, rules: { box: [3, 3], windoku: false } }), format(grid));
  const bad = { grid: HARD, rules: { sandwich: true } };
  assertThrows(() => format(bad, 'json'), { code: 'bad-rules', message: /sandwich/ });
  assertThrows(() => parse(`\n${JSON.stringify(bad)}`), { code: 'bad-rules', line: 2 });
  assert.equal(countSolutions('.Shape~4x4.Diagonal~1.Diagonal~-1'), 48);
  assertThrows(() => format('.AntiKnight'), { code: 'unsupported' });
});

test('bytes are a file as saved, from any realm', () => {
  const file = `\ufeff${format(HARD, 'csv').replaceAll('\n', '\r\n')}`;
  const foreign = runInNewContext(`new Uint8Array([${[...Buffer.from(file)]}])`);
  for (const bytes of [
    foreign,
    Buffer.from(file, 'utf16le'),
    Buffer.from(file, 'utf16le').swap16(),
  ]) {
    assert.deepEqual(parse(bytes), [{ grid }]);
  }
});

test('a long text is read whole, wherever its pieces end', () => {
  const title = '🧩'.repeat(400);
  const puzzles = parse(`${HARD} ${title}\n`.repeat(2000));
  assert.equal(puzzles.filter((puzzle) => puzzle.title === title).length, 2000);
});

test('onError takes the bad puzzles, and may use the package itself', () => {
  const input = `${HARD}\n${HARD.slice(1)}\n${HARD}\n${'0'.repeat(36)}\n.FullRank~R1~5`;
  const errors = [];
  const onError = ({ code, line, index }) => errors.push([code, line, index, parse(HARD).length]);
  assert.deepEqual(parse(input, { onError }), [{ grid }, { grid }]);
  assert.deepEqual(errors, [
    ['bad-text', 2, 1, 1],
    ['bad-text', 4, 3, 1],
    ['unsupported', 5, 4, 1],
  ]);
  assertThrows(() => parse(input), { code: 'bad-text', line: 2 });
});

test('options are used and checked', () => {
  const letters = HARD.replace(/\d/g, (digit) => '.ABCDEFGHI'[digit]);
  assert.deepEqual(parse(letters, { alphabet: 'ABCDEFGHI', size: 9, format: 'line' }), [{ grid }]);
  assertThrows(() => parse(HARD, { format: 'json' }), { code: 'bad-text', message: /JSON/ });
  assertThrows(() => parse(HARD, { size: 16 }), { code: 'bad-text' });
  assertThrows(() => parse('', { size: 9, alphabet: 'ABCD' }), { code: 'bad-type' });
  const doubtful = '1....2....3....4\n'.repeat(16);
  assertThrows(() => parse(doubtful), { code: 'bad-text', message: /size/ });
  assert.deepEqual(
    [4, 16].map((size) => parse(doubtful, { size }).length),
    [16, 1],
  );
  assert.equal(parse(`F0${'.'.repeat(254)}`, { alphabet: '0123456789ABCDEF' })[0].grid[0], 16);
  for (const options of [{ size: '9' }, { format: 'pdf' }, { alphabet: 'AA' }, { onError: 1 }]) {
    assertThrows(() => parse(HARD, options), { code: 'bad-type' });
  }
  assertThrows(() => parse(null), { code: 'bad-type' });
  assertThrows(() => format(HARD, 'pdf'), { code: 'unsupported' });
  assertThrows(() => format(HARD, {}), { code: 'bad-type' });
  assertThrows(() => parse(new Uint8Array(2 ** 28 + 1)), { code: 'too-large' });
});

test('damaged text gives puzzles or a SudokuError', () => {
  const random = createRandom(9);
  for (let round = 0; round < 3000; round++) {
    const bytes = Buffer.from(format(HARD, STYLES[round % STYLES.length]));
    for (let edits = 1 + random(4); edits > 0; edits--) bytes[random(bytes.length)] = random(256);
    parse(bytes, {
      onError: (error) => assert.ok(error instanceof SudokuError && error.line >= 1),
    });
  }
});

test('each sample file gives its puzzles', needsCorpus, () => {
  for (const row of corpusLines('formats/expected.tsv').slice(1)) {
    const [file, count, first] = row.split('\t');
    const read = () => parse(readFileSync(corpusPath(`formats/${file}`)));
    if (file.endsWith('.sdku')) assertThrows(read, { code: 'unsupported' });
    else assert.deepEqual([read().length, format(read()[0].grid)], [Number(count), first], file);
  }
});
