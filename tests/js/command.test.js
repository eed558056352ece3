// The native command against the package: the same seed and the same puzzle give the same results.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { analyze, explain, format, generate, rate } from 'ninefold';
import { TARGET } from '../../scripts/build/wasm.js';
import { HARD, NO_SOLUTION, text } from '../support/puzzles.js';

/** Runs the binary that the Rust tests built. */
function ninefold(args, input = '') {
  const options = { input, encoding: 'utf8', maxBuffer: 1 << 26 };
  const { stdout, stderr, status, error } = spawnSync(
    join(TARGET, 'debug', 'ninefold'),
    args,
    options,
  );
  assert.ifError(error);
  return { lines: stdout.split('\n').slice(0, -1), stderr, status };
}

const json = (args, input) =>
  ninefold([...args, '--json'], input).lines.map((line) => JSON.parse(line));

test('a seed gives the same puzzle, rating and steps natively and in wasm', () => {
  const symmetries = ['rotational', 'mirror', 'diagonal', 'none', 'rotational'];
  for (const level of ['easy', 'medium', 'hard', 'expert', 'extreme']) {
    const symmetry = symmetries.pop();
    const made = json([
      'generate',
      '-n',
      '4',
      '--seed',
      '4294967294',
      '-l',
      level,
      '--symmetry',
      symmetry,
    ]);
    assert.deepEqual(
      made.map(({ seed }) => seed),
      [2 ** 32 - 2, 2 ** 32 - 1, 0, 1],
    );
    for (const { seed, grid, solution } of made) {
      const twin = generate({ seed, level, symmetry });
      assert.deepEqual(
        [grid.replaceAll('.', '0'), solution],
        [text(twin.grid), text(twin.solution)],
      );
      assert.deepEqual(json(['rate'], grid), [{ line: 1, ...rate(grid) }]);
    }
    assert.deepEqual(json(['explain'], made[0].grid)[0].steps, explain(made[0].grid));
  }
});

test('check blames the same rules, and offers the same sums, as analyze', () => {
  const { grid, rules } = generate({ seed: 1, rules: { cages: true } });
  rules.cages[0].sum++;
  const { sumRepairs } = analyze({ grid, rules });
  const written = format({ grid, rules }, 'json');
  assert.deepEqual(json(['check'], written), [{ line: 1, ...analyze({ grid, rules }) }]);
  assert.ok(ninefold(['check'], written).lines[0].endsWith(`of a sum: ${sumRepairs[0].text}`));
});

test('rate and explain answer a puzzle with no solution, and refuse one with several', () => {
  for (const command of ['rate', 'explain']) {
    assert.deepEqual(ninefold([command], NO_SOLUTION), {
      lines: ['no solution'],
      stderr: '',
      status: 1,
    });
    const several = ninefold([command], `0${HARD.slice(1)}`);
    assert.deepEqual([several.lines, several.status], [['invalid'], 2]);
    assert.match(several.stderr, /line 1: .*several solutions/);
    assert.equal(json([command], `0${HARD.slice(1)}`)[0].code, 'not-unique');
  }
});

test('generate refuses a request that cannot be met before it prints anything', () => {
  for (const args of [
    ['--rating', '1.3'],
    ['--rating', '4-3'],
    ['-l', 'easy', '-r', '3-4'],
  ]) {
    const { lines, stderr, status } = ninefold(['generate', '-n', '5', ...args]);
    assert.deepEqual([lines, status], [[], 2]);
    assert.match(stderr, /expected/);
  }
});
