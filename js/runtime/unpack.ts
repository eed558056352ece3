/** Gets the inlined wasm back from its text. scripts/lib/inline.js is the other half. */

import { Utf8Encoder } from './utf8.js';

export interface Packed {
  /** unpack.wat, assembled. */
  unpacker: number[];
  /** The 256 byte values, commonest first. */
  values: number[];
  text: string;
}

export interface Compressed {
  /** lzma.wat, assembled. */
  decoder: number[];
  /** That of the bytes. */
  length: number;
  text: string;
}

const PAGE_BYTES = 65536;

/** Starts a module, and gives its memory room for at least so many bytes. */
function start<Exports>(wasm: number[], room: number) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(wasm)));
  const memory = exports.memory as WebAssembly.Memory;
  memory.grow(Math.ceil(room / PAGE_BYTES));
  return { exports: exports as Exports, bytes: new Uint8Array(memory.buffer) };
}

export function unpack({ unpacker, values, text }: Packed): Uint8Array<ArrayBuffer> {
  const end = values.length + text.length;
  const { exports, bytes } = start<{ unpack(end: number): number }>(unpacker, end);
  bytes.set(values);
  new Utf8Encoder().encodeInto(text, bytes.subarray(values.length));
  return bytes.subarray(values.length, exports.unpack(end));
}

export function decompress(
  { decoder, length, text }: Compressed,
  dictionary: Uint8Array,
): Uint8Array<ArrayBuffer> {
  // The first page is the decoder's own.
  const from = PAGE_BYTES + dictionary.length;
  const end = from + length;
  type Decoder = { decode(from: number, end: number): void };
  const { exports, bytes } = start<Decoder>(decoder, end + text.length);
  bytes.set(dictionary, PAGE_BYTES);
  new Utf8Encoder().encodeInto(text, bytes.subarray(end));
  exports.decode(from, end);
  return bytes.subarray(from, end);
}
