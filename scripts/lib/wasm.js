// From Rust source to an optimised wasm module with its bindings.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { WASM_TARGET, wasmCargo } from './rust.js';
import { ROOT, runTool } from './shell.js';

// Apart from the native builds, which may come from another compiler.
const TARGET_DIR = join(ROOT, 'target', 'wasm');

const RUSTFLAGS = [
  '-Ctarget-feature=+simd128',
  // Panic messages hold source paths, which should say nothing about the machine.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=cargo`,
];

/**
 * Runs a cargo command on a library, for wasm.
 * @param {string} command
 * @param {string[]} args
 */
export function cargoForWasm(command, args) {
  const target = ['--target', WASM_TARGET, '--target-dir', TARGET_DIR];
  wasmCargo([command, '--locked', '--release', '--lib', ...target, ...args], {
    CARGO_ENCODED_RUSTFLAGS: RUSTFLAGS.join('\x1f'),
  });
}

/**
 * Writes NAME.js, NAME.d.ts and NAME_bg.wasm to a folder.
 * @param {string} name the crate's library
 * @param {string[]} cargoArgs
 * @param {string} folder
 */
export function buildWasm(name, cargoArgs, folder) {
  cargoForWasm('build', cargoArgs);
  const linked = join(TARGET_DIR, WASM_TARGET, 'release', `${name}.wasm`);
  const hash = createHash('sha256').update(readFileSync(linked));
  const stamp = hash.update(readFileSync(new URL(import.meta.url))).digest('hex');
  const stampFile = join(folder, `${name}.stamp`);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;

  const tool = ['-p', 'ninefold-bindgen', '--example', 'bindgen', '--target-dir', TARGET_DIR];
  wasmCargo(['run', '--locked', ...tool, '--', linked, folder]);
  const module = join(folder, `${name}_bg.wasm`);
  // Names let a profiler tell functions apart.
  const names = process.env.NINEFOLD_WASM_NAMES ? ['-g'] : [];
  runTool('binaryen/bin/wasm-opt', ['-O3', ...names, module, '-o', module]);
  writeFileSync(stampFile, stamp);
}

export const BENCHES = ['--manifest-path', 'benches/Cargo.toml'];

export function buildPeers() {
  buildWasm('ninefold_benches', BENCHES, join(ROOT, 'build', 'peer'));
}
