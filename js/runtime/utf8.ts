/**
 * What wasm-bindgen's glue gets in place of TextDecoder and TextEncoder. Jest's jsdom has neither,
 * and in Node the first decoder is slow to make, so it waits until there is text to decode.
 */

const CHUNK_BYTES = 8192;

export class Utf8Decoder {
  private native: TextDecoder | undefined;

  /** The bytes are a Rust string, so they are valid. */
  decode(bytes?: Uint8Array): string {
    if (bytes === undefined) return '';
    if (typeof TextDecoder === 'function') {
      this.native ??= new TextDecoder('utf-8', { ignoreBOM: true });
      return this.native.decode(bytes);
    }
    let binary = '';
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK_BYTES));
    }
    return decodeURIComponent(escape(binary));
  }
}

export class Utf8Encoder {
  /** `bytes` has room for all of the text. */
  encodeInto(text: string, bytes: Uint8Array): { written: number } {
    if (typeof TextEncoder === 'function') return new TextEncoder().encodeInto(text, bytes);
    const binary = unescape(encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd')));
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    return { written: binary.length };
  }

  encode(text: string): Uint8Array {
    const bytes = new Uint8Array(text.length * 3);
    return bytes.subarray(0, this.encodeInto(text, bytes).written);
  }
}
