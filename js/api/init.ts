import { adopt, compile, runtime } from '../runtime/instance.js';

/**
 * Optional: compiles the engine ahead of the first call, off the main thread where the host can.
 * A host that forbids compiling passes its own `WebAssembly.Module`, made from
 * `ninefold/ninefold.wasm`, or from `ninefold/core.wasm` for `ninefold/core`.
 */
export async function init(module?: object): Promise<void> {
  if (module !== undefined) return adopt(module);
  await compile();
  runtime();
}
