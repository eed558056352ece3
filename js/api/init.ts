import { classic } from '../runtime/classic.js';
import { adoptModules, compileModules, whole } from '../runtime/whole.js';

/**
 * Optional: compiles the engine ahead of the first call, off the main thread where the host can.
 * A host that forbids compiling passes its own `WebAssembly.Module`, made from `ninefold/ninefold.wasm`.
 */
export async function init(module?: object): Promise<void> {
  if (module !== undefined) return adoptModules({ whole: module });
  await compileModules();
  classic.instance();
  whole.instance();
}
