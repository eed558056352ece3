// From Rust source to an optimised wasm module with its bindings.

import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { WASM_TARGET, wasmCargo } from '../toolchain/rust.js';
import { ROOT, runTool } from '../toolchain/shell.js';

/**
 * @typedef {object} Module
 * @property {string} folder its own folder in build/ and in target/wasm/
 * @property {string} library the name of the crate's library
 * @property {string[]} cargoArgs
 * @property {string[]} [bindgenArgs]
 * @property {() => string[]} [llvmArgs]
 */

/**
 * @typedef {object} Built
 * @property {Buffer} wasm
 * @property {string} listing wasm-opt's call graph and function map
 */

/** @type {Module} */
export const ENGINE = {
  folder: 'engine',
  library: 'ninefold',
  cargoArgs: ['--no-default-features', '--features', 'bindings'],
  llvmArgs: smallButForSolving,
};

/** @type {Module} */
export const CORE = {
  folder: 'core',
  library: 'ninefold',
  cargoArgs: ['--no-default-features', '--features', 'core-bindings'],
  bindgenArgs: ['--trap-on-panic'],
};

/** @type {Module} */
export const PEERS = {
  folder: 'peer',
  library: 'ninefold_benches',
  cargoArgs: ['--manifest-path', 'benches/Cargo.toml'],
};

export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');

// Cargo names a cdylib the same whatever its features, so each module is built apart.
const targetDir = (/** @type {string} */ folder) => join(TARGET, 'wasm', folder);

const RUSTFLAGS = [
  '-Ctarget-feature=+simd128',
  // Panic messages hold source paths, which should say nothing about the machine.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=cargo`,
];

/** Neighbours by name are alike, which helps the compressor. */
const SIMILAR_TOGETHER = ['--reorder-functions-by-name'];

/**
 * @param {string} command
 * @param {Module} module
 * @param {string[]} [moreArgs]
 */
export function cargoForWasm(command, { folder, cargoArgs }, moreArgs = []) {
  const target = ['--target', WASM_TARGET, '--target-dir', targetDir(folder)];
  wasmCargo([command, '--locked', '--release', '--lib', ...target, ...cargoArgs, ...moreArgs], {
    CARGO_ENCODED_RUSTFLAGS: RUSTFLAGS.join('\x1f'),
  });
}

/**
 * @param {Module} module
 * @returns {string} the path of the linked wasm
 */
function compile(module) {
  const llvmArgs = (module.llvmArgs?.() ?? []).map((arg) => `-Cllvm-args=${arg}`);
  // Cargo skips link-time optimisation if it builds an rlib too. The starter is picked by
  // function names, and v0 names tell a generic function's instances apart.
  const rustcArgs = ['--crate-type=cdylib', '--', '-Csymbol-mangling-version=v0', ...llvmArgs];
  cargoForWasm('rustc', module, rustcArgs);
  return join(targetDir(module.folder), WASM_TARGET, 'release', `${module.library}.wasm`);
}

/**
 * Like opt-level=s, but the tuned engine's short loops are still unrolled, and the exports that
 * the core has too are still vectorised. Rust has stable attributes for neither.
 */
function smallButForSolving() {
  const core = new WebAssembly.Module(readFileSync(compile(CORE)));
  const solving = WebAssembly.Module.exports(core).filter(({ name }) => name.startsWith('engine_'));
  return [
    '-force-attribute=optsize',
    '-unroll-threshold=300',
    ...solving.map(({ name }) => `-force-remove-attribute=${name}:optsize`),
  ];
}

/**
 * @param {string} name its folder in scripts/
 * @param {string[]} args
 */
export function runRustTool(name, args) {
  const tool = ['-p', `ninefold-${name}`, '--example', name, '--target-dir', targetDir('tool')];
  wasmCargo(['run', '--locked', ...tool, '--', ...args]);
}

/**
 * Writes LIBRARY.js, LIBRARY.d.ts, LIBRARY_bg.wasm and calls.txt to the module's folder in build/.
 * @param {Module} module
 */
export function buildWasm(module) {
  const linked = compile(module);
  const folder = join(ROOT, 'build', module.folder);
  // Names let a profiler tell functions apart.
  const names = process.env.NINEFOLD_WASM_NAMES ? ['-g'] : [];
  // Hosts compile a function when it is first called, so a rare one must stay out of its caller.
  const flags = ['-O3', '--one-caller-inline-max-function-size=200', ...SIMILAR_TOGETHER, ...names];
  const { bindgenArgs = [] } = module;
  const hash = createHash('sha256').update(readFileSync(linked)).digest('hex');
  const stamp = [hash, ...flags, ...bindgenArgs].join(' ');
  const stampFile = join(folder, 'stamp');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;

  rmSync(folder, { recursive: true, force: true });
  runRustTool('bindgen', [linked, folder, ...bindgenArgs]);
  const bound = join(folder, `${module.library}_bg.wasm`);
  const listing = ['--print-call-graph', '--print-function-map'];
  const calls = openSync(join(folder, 'calls.txt'), 'w');
  runTool('binaryen/bin/wasm-opt', [...flags, ...listing, bound, '-o', bound], {
    stdio: ['ignore', calls, 'inherit'],
  });
  closeSync(calls);
  writeFileSync(stampFile, stamp);
}

/**
 * @param {string} folder where buildWasm put the root or the core
 * @returns {Built}
 */
export function readBuilt(folder) {
  const listing = readFileSync(join(folder, 'calls.txt'), 'utf8');
  return { wasm: readFileSync(join(folder, 'ninefold_bg.wasm')), listing };
}
