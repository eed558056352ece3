// Writes wasm as text for a JavaScript file. js/unpack.ts is the other half.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runTool } from '../toolchain/shell.js';
import { runRustTool } from './wasm.js';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** In order, so that the decoder needs no table, and without the backslash. */
const SIX_BITS = '()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefgh';
const FIRST_CHARACTER = '#'.charCodeAt(0);
const RANKS_PER_PREFIX = 90;
const PREFIXES = ['', '}', '~'];

/** @param {string} name that of a .wat file in js/ */
function assemble(name) {
  const source = join(ROOT, 'js', 'runtime', `${name}.wat`);
  const output = join(ROOT, 'build', `${name}.wasm`);
  const builtAt = statSync(output, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (builtAt < statSync(source).mtimeMs) runTool('binaryen/bin/wasm-as', [source, '-o', output]);
  return [...readFileSync(output)];
}

/**
 * The form that is quick to read. Base64 cuts across bytes, which hides repeats from gzip and costs
 * a third more to download. Here a byte is always the same one or two ASCII characters.
 * @param {Uint8Array} bytes
 * @returns {import('../../js/runtime/unpack.js').Packed}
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
  return { unpacker: assemble('unpack'), values, text };
}

/**
 * @param {Uint8Array} bytes
 * @param {Uint8Array} dictionary
 */
function lzma(bytes, dictionary) {
  const folder = join(ROOT, 'build', 'lzma');
  const tool = readFileSync(join(ROOT, 'scripts', 'lzma', 'lzma.rs'));
  const hash = createHash('sha256').update(tool).update(dictionary).update(bytes).digest('hex');
  const output = join(folder, hash);
  if (!existsSync(output)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const [dictionaryFile, input] = [join(folder, 'dictionary'), join(folder, 'input')];
    writeFileSync(dictionaryFile, dictionary);
    writeFileSync(input, bytes);
    runRustTool('lzma', [dictionaryFile, input, output]);
  }
  return readFileSync(output);
}

/**
 * The form that is small. What the dictionary holds too costs almost nothing.
 * @param {Uint8Array} bytes
 * @param {Uint8Array} dictionary
 * @returns {import('../../js/runtime/unpack.js').Compressed}
 */
export function compress(bytes, dictionary) {
  const text = lzma(bytes, dictionary)
    .toString('base64')
    .replace(/./g, (digit) => SIX_BITS[BASE64.indexOf(digit)] ?? '');
  return { decoder: assemble('lzma'), length: bytes.length, text };
}
