import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { HARD, HARD_SOLUTION, text, toBytes } from '../support/puzzles.js';

const { resolve } = createRequire(import.meta.url);
const WASM = readFileSync(resolve('ninefold/ninefold.wasm'));

/** Norvig's impossible puzzle. */
const FOR_THE_LEARNER =
  '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........';

let copies = 0;
const freshPackage = () => import(`../../dist/index.js?copy=${copies++}`);

/** Runs a test with one member of `WebAssembly` replaced. */
function replace(context, name, handler) {
  const original = WebAssembly[name];
  WebAssembly[name] = new Proxy(original, handler);
  context.after(() => {
    WebAssembly[name] = original;
  });
}

function forbid() {
  throw new WebAssembly.CompileError('refused by the host');
}

test('init compiles ahead, and may be called again', async (context) => {
  const { init, solve } = await freshPackage();
  await Promise.all([init(), init()]);
  replace(context, 'Module', { construct: forbid });
  assert.equal(text(solve(HARD)), HARD_SOLUTION);
});

test('a host that forbids compiling gets no-wasm, until it brings its own module', async (context) => {
  const module = new WebAssembly.Module(WASM);
  replace(context, 'Module', { construct: forbid });
  replace(context, 'compile', { apply: forbid });
  const { init, solve } = await freshPackage();
  assert.throws(() => solve(HARD), { code: 'no-wasm', message: /wasm-unsafe-eval/ });
  await assert.rejects(init(), { code: 'no-wasm' });
  await init(module);
  assert.equal(text(solve(HARD)), HARD_SOLUTION);
});

test('init refuses what is not the module, and the package still works', async () => {
  const { init, solve } = await freshPackage();
  const empty = new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  const core = new WebAssembly.Module(readFileSync(resolve('ninefold/core.wasm')));
  for (const wrong of ['ninefold.wasm', null, empty, core]) {
    await assert.rejects(init(wrong), { code: 'bad-type' });
  }
  assert.equal(text(solve(HARD)), HARD_SOLUTION);
});

test('after a trap the next call gets a new instance', async (context) => {
  let instances = 0;
  const trap = () => {
    throw new WebAssembly.RuntimeError('unreachable');
  };
  replace(context, 'Instance', {
    construct(Instance, args) {
      const { exports } = new Instance(...args);
      if (!exports.classic_solve || exports.engine_load) return { exports };
      return { exports: instances++ === 0 ? { ...exports, classic_solve: trap } : exports };
    },
  });
  const { init, solve } = await freshPackage();
  await init();
  assert.throws(() => solve(HARD), WebAssembly.RuntimeError);
  assert.equal(text(solve(HARD)), HARD_SOLUTION);
  assert.equal(instances, 2);
});

test('solving compiles the core’s module, and other calls the whole one, once', async (context) => {
  const compiled = [];
  replace(context, 'Module', {
    construct(Module, [bytes]) {
      // The one that unpacks the others is far smaller.
      if (bytes.length > 20_000) compiled.push(Buffer.from(bytes));
      return new Module(bytes);
    },
  });
  const { conflicts, countSolutions, solutions, solve, solveMany } = await freshPackage();
  const [hard, empty] = [toBytes(HARD), new Uint8Array(81)];
  assert.equal(text(solve(hard)), HARD_SOLUTION);
  assert.equal(countSolutions(empty, { timeoutMs: 60_000 }), 1000);
  assert.deepEqual([...solveMany(hard).counts], [1]);
  assert.equal(solve(toBytes(FOR_THE_LEARNER)), null);
  const list = solutions(empty);
  const first = list.next().value;
  assert.deepEqual(compiled, [readFileSync(resolve('ninefold/core.wasm'))]);

  assert.deepEqual([conflicts(hard), conflicts(first)], [[], []]);
  const [, second] = solutions(empty);
  assert.deepEqual(list.next().value, second);
  assert.deepEqual(compiled.slice(1), [WASM]);
});

test('calls work after the memory has grown', async () => {
  const { parse, solve } = await freshPackage();
  solve(HARD);
  const puzzles = parse(`${HARD}\n`.repeat(50_000));
  assert.equal(text(solve(puzzles[49_999].grid)), HARD_SOLUTION);
});
