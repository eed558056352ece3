// Runs the `js` examples of the README and of docs/, each as a module of its own.
//
// A line `expression; // => value` or `expression; // 'text'` is an assertion. An example that
// needs a browser is marked `js from=FILE`, and must be part of that file, which the host
// tests run.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/toolchain/shell.js';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

function run(example) {
  const checked = example.replace(
    /^\s*(.+); \/\/ (?:=> |(?='.*'$))(.+)$/gm,
    'assertShown($1, $2);',
  );
  const input = `import { deepStrictEqual as assertShown } from 'node:assert';\n${checked}`;
  const options = { cwd: ROOT, input, stdio: 'pipe', timeout: 60_000 };
  execFileSync(process.execPath, ['--input-type=module'], options);
}

test('an example that shows a wrong result fails', () => {
  assert.throws(() => run('1 + 1; // => 3'), /AssertionError/);
});

for (const page of ['README.md', ...pages.map((name) => `docs/${name}`)]) {
  const markdown = read(page);
  for (const match of markdown.matchAll(/^```js(?: from=(\S+))?\n(.*?)^```/gms)) {
    const [, source, example] = match;
    test(`${page}:${markdown.slice(0, match.index).split('\n').length}`, () => {
      if (source) assert.ok(read(source).includes(example), `not part of ${source}`);
      else run(example);
    });
  }
}
