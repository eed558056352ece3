/** Gets an inlined wasm module back from its text, with the two small modules of crates/unpack. */

import { HEX_DECODER, INFLATER } from '#unpackers';
import { Utf8Encoder } from './utf8.js';

const PAGE_BYTES = 65536;

interface Unpacker extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  unpack(start: number, textLength: number, length: number): number;
}

export const fromHex = (text: string) => run(new Uint8Array(HEX_DECODER), text, text.length / 2);

export const inflate = (base64: string, length: number) => run(fromHex(INFLATER), base64, length);

function run(unpacker: BufferSource, text: string, length: number): Uint8Array<ArrayBuffer> {
  const instance = new WebAssembly.Instance(new WebAssembly.Module(unpacker));
  const { memory, unpack } = instance.exports as Unpacker;
  const start = memory.grow(Math.ceil((text.length + length) / PAGE_BYTES)) * PAGE_BYTES;
  new Utf8Encoder().encodeInto(text, new Uint8Array(memory.buffer, start));
  return new Uint8Array(memory.buffer, start + text.length, unpack(start, text.length, length));
}
