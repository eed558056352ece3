import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/toolchain/shell.js';
import { HARD_SOLUTION } from '../support/puzzles.js';
import { projectWithTarball, REPORT, TOOLS } from './project.js';

const { path, run, node } = await projectWithTarball();
await build({ entryPoints: [path('src/check.js')], format: 'cjs', outfile: path('src/check.cjs') });

/** npm installs only the binary for this platform. */
const binary = (scope, file) => join(TOOLS, scope, readdirSync(join(TOOLS, scope))[0], file);

test('Node, by import', async () => {
  assert.deepEqual(JSON.parse(await node(['src/index.js'])), REPORT);
});

test('Node, by require', async () => {
  assert.deepEqual(JSON.parse(await node(['src/require.cjs'])), REPORT);
});

test('Node, from a bundle that has no node_modules beside it', async () => {
  const outfile = path('../bundle.cjs');
  await build({ entryPoints: [path('src/index.js')], bundle: true, platform: 'node', outfile });
  assert.deepEqual(JSON.parse(await node([outfile])), REPORT);
});

test('Jest with jsdom', async () => {
  await node([join(TOOLS, 'jest/bin/jest.js'), '--no-watchman', '--no-cache']);
  assert.deepEqual(JSON.parse(readFileSync(path('jest-report.json'), 'utf8')), REPORT);
});

test('Bun', async () => {
  const output = await run(binary('@oven', 'bin/bun'), ['--no-install', 'src/index.js']);
  assert.deepEqual(JSON.parse(output), REPORT);
});

test('Deno, with no permissions', async () => {
  const env = { DENO_DIR: path('../deno') };
  const output = await run(binary('@deno', 'deno'), ['run', '--no-prompt', 'src/index.js'], {
    env,
  });
  assert.deepEqual(JSON.parse(output), REPORT);
});

test('workerd, where there are no workers for a pool', async () => {
  // Wrangler bundles in this way: by the `workerd` condition, with wasm as modules of their own.
  await build({
    entryPoints: [path('src/workerd.js')],
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    loader: { '.wasm': 'copy' },
    assetNames: '[name]',
    outdir: path('workerd'),
  });
  const output = await run(binary('@cloudflare', 'bin/workerd'), ['test', 'workerd.capnp']);
  assert.deepEqual(JSON.parse(output), {
    ...REPORT,
    pool: { refused: 'unsupported' },
    picture: null,
  });
});

test('the Node example', async () => {
  cpSync(join(ROOT, 'examples/node'), path('example'), { recursive: true });
  const output = await node(['example/solve-file.js', 'example/puzzles.txt']);
  assert.equal(output, `${HARD_SOLUTION}\nseveral solutions\nno solution\n`);
});
