// Builds the npm package in dist/.

import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT, runTool } from './shell.js';
import { buildWasm, ENGINE } from './wasm.js';

export const JS_TARGET = 'es2021';

const BUILD = join(ROOT, 'build', ENGINE.folder);
const DIST = join(ROOT, 'dist');

/**
 * Wraps wasm-bindgen's glue in a function. As generated it acts on import, can fetch, and holds
 * one instance for ever; wrapped, each call gives fresh glue for a fresh instance.
 */
function writeBindings() {
  const glue = readFileSync(join(BUILD, 'ninefold.js'), 'utf8');
  const names = [...glue.matchAll(/^export (?:class|function) (\w+)/gm)].map((match) => match[1]);
  const { outputFiles } = buildSync({
    stdin: { contents: `export { initSync, ${names} } from './ninefold.js'`, resolveDir: BUILD },
    bundle: true,
    format: 'iife',
    globalName: 'glue',
    write: false,
  });
  // Copied, because the bundler's object has a getter for each name.
  const body = `${outputFiles[0]?.text}return { ...glue };`;
  writeFileSync(join(BUILD, 'bindings.js'), `export function createBindings() {\n${body}\n}\n`);
  writeFileSync(
    join(BUILD, 'bindings.d.ts'),
    `export type Bindings = typeof import('./ninefold.js');
export function createBindings(): Bindings;\n`,
  );
}

function writeInlineWasm() {
  const base64 = readFileSync(join(BUILD, 'ninefold_bg.wasm'), 'base64');
  writeFileSync(
    join(BUILD, 'wasm.js'),
    `import { fromBase64 } from '../../js/base64.ts';
export const wasmBytes = () => fromBase64('${base64}');\n`,
  );
  writeFileSync(
    join(BUILD, 'wasm.d.ts'),
    'export function wasmBytes(): Uint8Array<ArrayBuffer>;\n',
  );
}

export function buildPackage() {
  buildWasm(ENGINE);
  writeBindings();
  writeInlineWasm();

  rmSync(DIST, { recursive: true, force: true });
  buildSync({
    entryPoints: [join(ROOT, 'js', 'index.ts')],
    alias: { '#bindings': join(BUILD, 'bindings.js'), '#wasm': join(BUILD, 'wasm.js') },
    bundle: true,
    format: 'esm',
    target: JS_TARGET,
    outdir: DIST,
  });
  copyFileSync(join(BUILD, 'ninefold_bg.wasm'), join(DIST, 'ninefold.wasm'));
  runTool('typescript/bin/tsc', ['-p', 'js']);
}
