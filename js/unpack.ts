/** Gets the inlined wasm back from its text. scripts/lib/inline.js is the other half. */

import { Utf8Encoder } from './utf8.js';

export interface Packed {
  /** unpack.wat, assembled. */
  unpacker: number[];
  /** The 256 byte values, commonest first. */
  values: number[];
  text: string;
}

const PAGE_BYTES = 65536;

export function unpack({ unpacker, values, text }: Packed): Uint8Array<ArrayBuffer> {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(unpacker)));
  const memory = exports.memory as WebAssembly.Memory;
  const end = values.length + text.length;
  memory.grow(Math.ceil(end / PAGE_BYTES));
  const bytes = new Uint8Array(memory.buffer);
  bytes.set(values);
  new Utf8Encoder().encodeInto(text, bytes.subarray(values.length));
  return bytes.subarray(values.length, (exports.unpack as (end: number) => number)(end));
}

/** Numbers of bytes: to keep from the starter, to skip in it, and to insert. */
export type Edit = [keep: number, skip: number, insert: number];

/** Makes the whole module from the starter. scripts/lib/starter.js cut it up. */
export function patch(starter: Uint8Array, inserted: Uint8Array, edits: Edit[]) {
  const whole = new Uint8Array(starter.length + inserted.length);
  let [read, taken, written] = [0, 0, 0];
  for (const [keep, skip, insert] of edits) {
    whole.set(starter.subarray(read, read + keep), written);
    whole.set(inserted.subarray(taken, taken + insert), written + keep);
    read += keep + skip;
    taken += insert;
    written += keep + insert;
  }
  whole.set(starter.subarray(read), written);
  return whole.subarray(0, written + starter.length - read);
}
