// Finds a Rust toolchain that can build for wasm, and gets one if there is none.

import { spawn } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { attempt, capture, fail, findProgram, ROOT, run } from './shell.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
const OLDEST_MINOR_VERSION = 89;
const CONDA_VERSION = '1.96.0';
// Where rustup cannot reach its server it hangs instead of failing.
const RUSTUP_LIMIT_MS = 30_000;

const CACHE =
  process.env.NINEFOLD_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'ninefold');
const CONDA_PREFIX = join(CACHE, `rust-${CONDA_VERSION}`);
const CONDA_ENV = {
  ...process.env,
  PATH: join(CONDA_PREFIX, 'bin') + delimiter + process.env.PATH,
};

/** @type {NodeJS.ProcessEnv | undefined} */
let wasmEnv;

/** @param {NodeJS.ProcessEnv} env */
function isRecent(env) {
  const version = capture('rustc', ['--version'], { env })?.match(/^rustc 1\.(\d+)/);
  return Number(version?.[1]) >= OLDEST_MINOR_VERSION;
}

/** @param {NodeJS.ProcessEnv} env */
function buildsWasm(env) {
  const folder = capture('rustc', ['--print', 'target-libdir', '--target', WASM_TARGET], { env });
  return folder !== undefined && existsSync(folder) && isRecent(env);
}

function findWasmEnv() {
  const ready = [process.env, CONDA_ENV].find(buildsWasm);
  if (ready) return ready;

  if (findProgram(['rustup']) && isRecent(process.env)) {
    console.error(`Asking rustup for ${WASM_TARGET}, for up to ${RUSTUP_LIMIT_MS / 1000} s.`);
    attempt('rustup', ['target', 'add', WASM_TARGET], { timeout: RUSTUP_LIMIT_MS });
    if (buildsWasm(process.env)) return process.env;
  }

  const conda = findProgram(['micromamba', 'mamba', 'conda']);
  if (conda) {
    console.error(`Installing Rust ${CONDA_VERSION} from conda-forge in ${CONDA_PREFIX}.`);
    rmSync(CONDA_PREFIX, { recursive: true, force: true });
    const packages = [`rust=${CONDA_VERSION}`, `rust-std-${WASM_TARGET}=${CONDA_VERSION}`];
    const channel = ['--override-channels', '-c', 'conda-forge'];
    attempt(conda, ['create', '-y', '-q', '-p', CONDA_PREFIX, ...channel, ...packages]);
    if (buildsWasm(CONDA_ENV)) return CONDA_ENV;
  }

  return fail(
    `Building needs Rust 1.${OLDEST_MINOR_VERSION} or later with the target ${WASM_TARGET}. ` +
      `Install rustup and run \`rustup target add ${WASM_TARGET}\`, or put micromamba on PATH.`,
  );
}

/**
 * Runs cargo from the toolchain that can build for wasm.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function wasmCargo(args, env) {
  wasmEnv ??= findWasmEnv();
  run('cargo', args, { env: { ...wasmEnv, ...env } });
}

/**
 * Runs the machine's own cargo, or the other one where the machine has none that will do.
 * @param {string[]} args
 */
export function cargo(args) {
  if (isRecent(process.env)) run('cargo', args);
  else wasmCargo(args);
}

/**
 * Lets the machine's own cargo compile ahead, in silence. A later call waits for it, and reports
 * whatever went wrong.
 * @param {string[]} args
 */
export function startCargo(args) {
  if (isRecent(process.env)) spawn('cargo', args, { cwd: ROOT, stdio: 'ignore' }).unref();
}
