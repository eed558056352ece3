// Links as the package reads them. tests/rust/format_*.rs has each site's details.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse, solve } from 'ninefold';

const GRID = '530070000600195000098000060800060003400803001700020006060000280000419005000080079';

test('an error has the description that may state a rule, and an option passes over it', () => {
  const description = 'The grid is non-consecutive.';
  const text = JSON.stringify({ grid: GRID, rules: description });
  for (const read of [parse, solve]) {
    assert.throws(() => read(text), { code: 'unsupported', line: 1, description });
  }
  assert.deepEqual(parse(text, { ignoreDescription: true }), parse(GRID));
  assert.throws(() => parse(text, { ignoreDescription: 'yes' }), { code: 'bad-type' });
  assert.throws(
    () => parse('12345'),
    (error) => !('description' in error),
  );
});
