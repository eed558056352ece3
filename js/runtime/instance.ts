/**
 * Loads the wasm on first use, and replaces it should it ever trap. A program that only solves
 * gets by on the starter, a part of the module that is quicker to load.
 */

import { type Bindings, createBindings, EXPORT_COUNT, WASM_FILE } from '#bindings';
import { precompiled, starterBytes, wasmBytes } from '#wasm';
import { badType, SudokuError } from '../errors.js';

/** A running instance, with views of the buffers that its searching calls use. */
export interface Runtime {
  bindings: Bindings;
  engine: InstanceType<Bindings['Engine']>;
  memory: WebAssembly.Memory;
  /** Whether the engine still holds the limits of an earlier call. */
  limited: boolean;
  views: Views;
}

interface Views {
  givens: Uint8Array;
  batch: Uint8Array;
  solutions: Uint8Array;
  /** The first of `solutions`. */
  solution: Uint8Array;
  counts: Uint8Array;
  candidates: Uint32Array;
}

let compiled = precompiled;
let compiling: Promise<WebAssembly.Module> | undefined;
let current: Runtime | undefined;
let onStarter = false;

/** Compiles off the main thread, once. */
export async function compile(): Promise<WebAssembly.Module> {
  try {
    if (compiled) return compiled;
    compiling ??= WebAssembly.compile(wasmBytes());
    const module = await compiling;
    compiled ??= module;
    return compiled;
  } catch (cause) {
    compiling = undefined;
    throw noWasm(cause);
  }
}

/** Runs on a module that was compiled elsewhere. */
export function adopt(module: object): void {
  try {
    // The core's module would link with the root's glue, and fail at some later call.
    if (WebAssembly.Module.exports(module).length !== EXPORT_COUNT) throw new TypeError();
    current = instantiate(module);
    onStarter = false;
  } catch {
    throw badType('the module', module, `a WebAssembly.Module of this release's ${WASM_FILE}`);
  }
  compiled = module;
}

/** An instance that can run every export. */
export function runtime(): Runtime {
  if (onStarter || !current) current = start(false);
  return solver();
}

/** An instance that can run the exports which the core has too. */
export function solver(): Runtime {
  current ??= start(true);
  // Growing the memory detaches its views.
  if (current.views.givens.length === 0) current.views = createViews(current);
  return current;
}

/**
 * Throws the error of a call, or returns if the call should be made again. Rust never panics on
 * input; should it trap all the same, its state is not to be trusted.
 */
export function recover(error: unknown): void {
  if (error instanceof SudokuError) throw error;
  current = undefined;
  if (!onStarter) throw error;
  // The starter lacks whatever is reached only through a function pointer.
  runtime();
}

/** Runs one call into the wasm. */
export function call<T>(action: (runtime: Runtime) => T, load = runtime): T {
  try {
    return action(load());
  } catch (error) {
    recover(error);
    return call(action);
  }
}

function start(onlyToSolve: boolean): Runtime {
  try {
    if (onlyToSolve && !compiled && starterBytes) {
      onStarter = true;
      return instantiate(new WebAssembly.Module(starterBytes()));
    }
    compiled ??= new WebAssembly.Module(wasmBytes());
    const whole = instantiate(compiled);
    onStarter = false;
    return whole;
  } catch (cause) {
    throw noWasm(cause);
  }
}

function instantiate(module: WebAssembly.Module): Runtime {
  const bindings = createBindings();
  const { memory } = bindings.initSync({ module });
  const engine = new bindings.Engine();
  return { bindings, engine, memory, limited: false, views: createViews({ engine, memory }) };
}

function createViews({ engine, memory: { buffer } }: Pick<Runtime, 'engine' | 'memory'>): Views {
  const batch = engine.batch_size();
  return {
    givens: new Uint8Array(buffer, engine.givens_address(), 81),
    batch: new Uint8Array(buffer, engine.batch_address(), batch * 81),
    solutions: new Uint8Array(buffer, engine.solutions_address(), batch * 81),
    solution: new Uint8Array(buffer, engine.solutions_address(), 81),
    counts: new Uint8Array(buffer, engine.counts_address(), batch),
    candidates: new Uint32Array(buffer, engine.candidates_address(), 81),
  };
}

function noWasm(cause: unknown): SudokuError {
  return new SudokuError(
    'no-wasm',
    `Ninefold could not start its WebAssembly (${cause}). It needs wasm SIMD (Chrome 96, ` +
      "Firefox 89, Safari 16.4) and, under a Content-Security-Policy, 'wasm-unsafe-eval' in " +
      'script-src. Before Chrome 115, `await init()` first. Where compiling is forbidden, pass ' +
      `a compiled ${WASM_FILE} to \`init\`.`,
  );
}
