import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { countSolutions, solve, solveMany } from 'ninefold';
import { PUBLIC_SETS, readVariants } from '../../benches/lib/variant-sets.js';
import {
  corpusLines,
  corpusPath,
  isSolution,
  needsCorpus,
  pack,
  text,
  toBytes,
  unpack,
} from '../support/puzzles.js';

test('every speed puzzle gets a valid solution and the right count', needsCorpus, () => {
  const files = readdirSync(corpusPath('speed'));
  assert.ok(files.length > 0);
  for (const file of files) {
    const grids = corpusLines(`speed/${file}`).map(toBytes);
    const { solutions, counts } = solveMany(pack(grids));
    assert.deepEqual(new Set(counts), new Set([file === 'multi.txt' ? 2 : 1]), file);
    for (const [index, solution] of unpack(solutions).entries()) {
      const grid = grids[index];
      assert.ok(isSolution(grid, solution) && isSolution(grid, solve(grid)), text(grid));
    }
  }
});

test('published counts agree exactly', needsCorpus, () => {
  for (const line of corpusLines('counts/tdoku-test-puzzles.txt')) {
    const [puzzle, count, solution] = line.split(':');
    assert.equal(countSolutions(puzzle, { limit: Infinity }), Number(count), puzzle);
    if (solution) assert.equal(text(solve(puzzle)), solution);
  }
});

test('reported grids give their stated first solution', needsCorpus, () => {
  for (const line of corpusLines('../cases/reported.tsv').slice(1)) {
    const [puzzle, , first] = line.split('\t');
    assert.equal(text(solve(puzzle)) ?? '-', first, puzzle);
  }
});

/** The benchmark checks these: all but a few of the pencil-mark set, and the hardest examples. */
const isSlow = (set, { name }, index) =>
  (set === 'killer-hard' && index >= 42 && index < 56) ||
  (set === 'pencilmark-729' && index >= 3) ||
  /^Hard renban [12]|^Pencilmark sudoku 3|^Sum lines - single|^Hailstone - little killer$|^Sandwich snipe 18/.test(
    name,
  );

for (const set of PUBLIC_SETS) {
  test(`each puzzle of ${set} has its published solution and no other`, needsCorpus, () => {
    const cases = readVariants(corpusPath('variants'), set);
    assert.ok(cases.length >= (set === 'iss' ? 155 : 20), `${cases.length} puzzles`);
    for (const { name, puzzle, solution } of cases.filter((one, at) => !isSlow(set, one, at))) {
      assert.deepEqual(solve(puzzle, { any: true }), solution, name);
      assert.equal(countSolutions(puzzle), 1, name);
    }
  });
}
