import { classic } from '../runtime/classic.js';

/**
 * Optional: compiles the engine ahead of the first call, off the main thread where the host can.
 * A host that forbids compiling passes its own `WebAssembly.Module`, made from `ninefold/core.wasm`.
 */
export async function init(module?: object): Promise<void> {
  if (module !== undefined) return classic.adopt(module);
  await classic.compile();
  classic.instance();
}
