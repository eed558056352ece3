// Writes wasm as text for a JavaScript file. js/unpack.ts is the other half.
//
// Base64 cuts across bytes, which hides repeats from gzip and costs a third more to download. Here
// a byte is always the same one or two ASCII characters, and gzip does as well as on the bytes.

import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runTool } from './shell.js';

const FIRST_CHARACTER = '#'.charCodeAt(0);
const RANKS_PER_PREFIX = 90;
const PREFIXES = ['', '}', '~'];

function assembleUnpacker() {
  const source = join(ROOT, 'js', 'unpack.wat');
  const output = join(ROOT, 'build', 'unpack.wasm');
  const builtAt = statSync(output, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (builtAt < statSync(source).mtimeMs) runTool('binaryen/bin/wasm-as', [source, '-o', output]);
  return [...readFileSync(output)];
}

/**
 * @param {Uint8Array} bytes
 * @returns {import('../../js/unpack.js').Packed}
 */
export function pack(bytes) {
  const counts = new Array(256).fill(0);
  for (const value of bytes) counts[value]++;
  const values = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const codes = counts.map((_, value) => {
    const rank = values.indexOf(value);
    const prefix = PREFIXES[Math.floor(rank / RANKS_PER_PREFIX)];
    return prefix + String.fromCharCode(FIRST_CHARACTER + (rank % RANKS_PER_PREFIX));
  });
  const text = Array.from(bytes, (value) => codes[value]).join('');
  return { unpacker: assembleUnpacker(), values, text };
}
