import { prepare } from './runtime.js';

/**
 * Optional: compiles the engine ahead of the first call, off the main thread where the host can.
 * A host that forbids compiling passes its own module, made from `ninefold/ninefold.wasm`.
 */
export function init(module?: object): Promise<void> {
  return prepare(module);
}
