/** The type of `ninefold/ninefold.wasm` and `ninefold/core.wasm`, on hosts that can import them. */

declare const compiled: object;

export default compiled;
