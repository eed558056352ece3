// Writes the modules that js/ imports as `#bindings` and `#wasm`, beside a built wasm module.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { compress, pack } from './inline.js';
import { cutStarter } from './starter.js';
import { readBuilt } from './wasm.js';

/** @typedef {import('./wasm.js').Built} Built */

const NO_MODULE = 'export const precompiled = undefined;\n';
const NO_STARTER = 'export const starterBytes = undefined;\n';
const NO_BYTES = `export function wasmBytes() {}\n${NO_STARTER}`;

/**
 * Wraps wasm-bindgen's glue in a function. As generated it acts on import, can fetch, and holds
 * one instance for ever; wrapped, each call gives fresh glue for a fresh instance.
 * @param {string} folder
 * @param {string} wasmFile the name under which the package exports this module
 */
export async function writeBindings(folder, wasmFile) {
  const glue = readFileSync(join(folder, 'ninefold.js'), 'utf8');
  const names = [...glue.matchAll(/^export (?:class|function) (\w+)/gm)].map((match) => match[1]);
  const members = `{ initSync, ${names} }`;
  const { outputFiles } = await build({
    stdin: {
      contents: `import ${members} from './ninefold.js'; bindings = ${members};`,
      resolveDir: folder,
    },
    define: {
      TextDecoder: 'Utf8Decoder',
      TextEncoder: 'Utf8Encoder',
      'performance.now': 'readClock',
    },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const module = new WebAssembly.Module(readFileSync(join(folder, 'ninefold_bg.wasm')));
  writeFileSync(
    join(folder, 'bindings.js'),
    `import { readClock } from '../../js/runtime/clock.ts';
import { Utf8Decoder, Utf8Encoder } from '../../js/runtime/utf8.ts';
export const WASM_FILE = 'ninefold/${wasmFile}';
export const EXPORT_COUNT = ${WebAssembly.Module.exports(module).length};
export function createBindings() {
let bindings;
${outputFiles[0]?.text}return bindings;
}\n`,
  );
  writeFileSync(
    join(folder, 'bindings.d.ts'),
    `export type Bindings = typeof import('./ninefold.js');
export const WASM_FILE: string;
export const EXPORT_COUNT: number;
export function createBindings(): Bindings;\n`,
  );
}

/**
 * @param {string} folder
 * @param {Built | undefined} starterModel
 */
function inlinedSource(folder, starterModel) {
  const built = readBuilt(folder);
  const { wasm } = built;
  const unpacked = (/** @type {Buffer} */ bytes) => `unpack(${JSON.stringify(pack(bytes))})`;
  const header = "import { decompress, unpack } from '../../js/runtime/unpack.ts';\n";
  if (!starterModel)
    return `${header}export const wasmBytes = () => ${unpacked(wasm)};\n${NO_STARTER}`;
  const starter = cutStarter(built, starterModel);
  return `${header}export const starterBytes = () => ${unpacked(starter)};
export const wasmBytes = () => decompress(${JSON.stringify(compress(wasm, starter))}, starterBytes());\n`;
}

/**
 * `#wasm` comes in three forms: inlined, imported as a compiled module, and absent, for a worker
 * that is sent one.
 * @param {string} folder
 * @param {string} wasmFile
 * @param {Built} [starterModel] the inlined form can run this module's exports before it is whole
 */
export function writeWasmSources(folder, wasmFile, starterModel) {
  const files = {
    'wasm-inlined.js': inlinedSource(folder, starterModel) + NO_MODULE,
    'wasm-imported.js': `export { default as precompiled } from './${wasmFile}';\n${NO_BYTES}`,
    'wasm-absent.js': NO_BYTES + NO_MODULE,
    'wasm.d.ts': `export const precompiled: WebAssembly.Module | undefined;
export const starterBytes: typeof wasmBytes | undefined;
export function wasmBytes(): Uint8Array<ArrayBuffer>;\n`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}
