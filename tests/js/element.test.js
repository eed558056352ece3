import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/toolchain/shell.js';

test('on a server, importing or requiring the element does nothing', async () => {
  const globals = Object.getOwnPropertyNames(globalThis);
  const loaded = [
    await import('ninefold/element'),
    createRequire(import.meta.url)('ninefold/element'),
  ];
  for (const { NinefoldBoard } of loaded) assert.equal(typeof NinefoldBoard, 'function');
  assert.deepEqual(Object.getOwnPropertyNames(globalThis), globals);
});

test('a bundle of the root and the element defines it, and holds the wasm once', async () => {
  const contents = "import 'ninefold/element'; export { solve } from 'ninefold';";
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const [{ text }] = outputFiles;
  const wasm = gzipSync(readFileSync(join(ROOT, 'dist', 'ninefold.wasm'))).length;
  const bundle = gzipSync(text).length;
  assert.ok(bundle > wasm && bundle < 1.6 * wasm, `${bundle} bytes, for a wasm of ${wasm}`);
  assert.match(text, /customElements\.define\("ninefold-board"/);
});
