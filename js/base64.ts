/** Decodes the inlined wasm, with the fastest means that the host has. */

interface Decoders {
  Uint8Array: { fromBase64?(text: string): Uint8Array<ArrayBuffer> };
  Buffer?: { from(text: string, encoding: 'base64'): Uint8Array<ArrayBuffer> };
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const host = globalThis as unknown as Decoders;
  const decoded = host.Uint8Array.fromBase64?.(text) ?? host.Buffer?.from(text, 'base64');
  if (decoded) return decoded;
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
