// Runs the `js` examples of the README and of docs/, each as a module of its own.
//
// An example shows a result as `expression; // => value`, where the comment may also stand on the
// next line. The expression and the value must each fit on one line. No result can go unchecked:
//
// - The only other comment allowed is a remark on lines of its own, at the start of the example or
//   after an empty line, and directly above code.
// - An example fails if it ends without reaching one of its results.
// - A block that is not run here may show no result.
//
// An example that needs a browser is marked `js from=FILE`, and must be part of that file, which
// the host tests run.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/toolchain/shell.js';

const BLOCK = /^[ >]*(?<fence>```+|~~~+)(?<label>.*)\n(?<code>[\s\S]*?)^[ >]*\k<fence>/gm;
const SCRIPT_LABEL = /^\s*([cm]?[jt]sx?|javascript|typescript)\b/i;
const RESULT = /^ *(.+);\s+\/\/ => (.+)$/gm;
const REMARK = /(?<=^|\n\n)( *\/\/(?!.*=>).*\n)+(?= *[^\s/])/g;
/** The start of any comment. The two slashes of a URL are not one. */
const COMMENT = /(?<!\w:)\/\/|\/\*/;

const read = (file) => readFileSync(join(ROOT, file), 'utf8');

/** The example with an assertion in place of each result. */
function withAssertions(example) {
  const shown = [];
  const code = example.replace(REMARK, '').replace(RESULT, (line, expression, value) => {
    shown.push(line.trim());
    return `compareShown(${shown.length - 1}, (${expression}), (${value}));`;
  });
  const unchecked = code.split('\n').filter((line) => COMMENT.test(line));
  assert.deepEqual(unchecked, [], 'a comment after code must be a result: `// => value`');
  return `
    import assertShown from 'node:assert/strict';
    const unreached = new Map(${JSON.stringify(shown)}.entries());
    function compareShown(index, actual, expected) {
      assertShown.deepEqual(actual, expected);
      unreached.delete(index);
    }
    process.on('exit', (status) => {
      if (status === 0) assertShown.deepEqual([...unreached.values()], [], 'a result was not reached');
    });
    ${code}`;
}

function run(example) {
  const options = { cwd: ROOT, input: withAssertions(example), stdio: 'pipe', timeout: 60_000 };
  execFileSync(process.execPath, ['--input-type=module'], options);
}

function check({ label, code }) {
  if (label === 'js') return run(code);
  assert.doesNotMatch(code, /\/\/\s*=>/, 'a block that is not run shows a result');
  const source = label.match(/^js from=(\S+)$/)?.[1];
  if (source) assert.ok(read(source).includes(code), `not part of ${source}`);
  else assert.doesNotMatch(label, SCRIPT_LABEL, 'an example must be labelled `js` to be run');
}

/** The fenced blocks of a page that are examples, or that look like one. */
function examplesOf(markdown) {
  return [...markdown.matchAll(BLOCK)]
    .map(({ groups, index }) => ({ ...groups, line: markdown.slice(0, index).split('\n').length }))
    .filter(({ label, code }) => SCRIPT_LABEL.test(label) || /\/\/\s*=>/.test(code));
}

const checkBlock = (label, code) => examplesOf(`~~~${label}\n${code}\n~~~\n`).forEach(check);

test('an example with true results, remarks and a URL passes', () => {
  checkBlock('js', "// A sum.\n1 + 1; // => 2\n\n// A link.\n'https://a'.length;\n// => 9");
});

for (const [fault, code, error] of [
  ['a wrong result', '1 + 1; // => 3', /2 !== 3/],
  ['a wrong result on the next line', '1 + 1;\n// => 3', /2 !== 3/],
  ['a result without its arrow', '1 + 1; // 2', /must be a result/],
  ['a result in words', "console.log('hard'); // hard", /must be a result/],
  ['a result in words on the next line', '1 + 1;\n// two\n2 + 2;', /must be a result/],
  ['a result in words at its end', '1 + 1;\n\n// two', /must be a result/],
  ['a result in a block comment', '1 + 1; /* 2 */', /must be a result/],
  ['a result after no semicolon', '1 + 1 // => 2', /must be a result/],
  ['a second result for one expression', '1 + 1; // => 2\n// => 3', /must be a result/],
  ['a result that is never reached', 'try {} catch {\n  1; // => 1\n}', /was not reached/],
  ['a wrong result that it catches', 'try {\n  1; // => 2\n} catch {}', /was not reached/],
]) {
  test(`an example fails with ${fault}`, () => assert.throws(() => checkBlock('js', code), error));
}

test('a block that would not be run fails if it shows a result or is a script', () => {
  assert.throws(() => checkBlock('html', '1 + 1; // => 2'), /not run shows a result/);
  assert.throws(() => checkBlock('javascript', '1 + 1;'), /must be labelled/);
});

const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
for (const page of ['README.md', ...pages.map((name) => `docs/${name}`)]) {
  for (const example of examplesOf(read(page))) {
    test(`${page}:${example.line}`, () => check(example));
  }
}
