// Sees the package's wasm memory, which it does not export.

/**
 * @param {() => unknown} firstCall the call that makes the package start its instance
 * @returns {() => number} the size of that instance's memory in bytes
 */
export function watchWasmMemory(firstCall) {
  const { Instance } = WebAssembly;
  /** @type {WebAssembly.Memory} */
  let memory;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, [module, imports]) {
      const instance = new Instance(module, imports);
      memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      return instance;
    },
  });
  try {
    firstCall();
  } finally {
    WebAssembly.Instance = Instance;
  }
  return () => memory.buffer.byteLength;
}
