// Cuts a starter, which can only solve, out of a wasm module.
//
// The root's module is slow to decompress and to validate, and most of it is teaching and text. The
// starter is the same module with those functions' bodies replaced by a trap. It also lacks their
// imports and exports, because V8 compiles a wrapper for each signature among those.

const IMPORT_SECTION = 2;
const EXPORT_SECTION = 7;
const CODE_SECTION = 10;
const FUNCTION = 0;
const HEADER_BYTES = 8;
/** Its size, no locals, `unreachable`, `end`. */
const STUB = [3, 0, 0x00, 0x0b];

/** Reads the unsigned LEB128 numbers and the sized blocks that wasm is made of. */
class Cursor {
  /**
   * @param {Buffer} bytes
   * @param {number} at
   */
  constructor(bytes, at) {
    this.bytes = bytes;
    this.at = at;
  }

  number() {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes.readUInt8(this.at++);
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  block() {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }
}

/**
 * @param {Buffer} wasm
 * @param {number} id
 * @returns {Cursor} at the section's size
 */
function findSection(wasm, id) {
  const cursor = new Cursor(wasm, HEADER_BYTES);
  while (cursor.number() !== id) cursor.block();
  return cursor;
}

/** @typedef {import('./wasm.js').Built} Built */
/** @typedef {{ start: number, end: number, standIn: number[] }} Cut */

/** @param {number} value as LEB128, padded to four bytes */
const encode = (value) =>
  [0, 7, 14, 21].map((shift) => ((value >> shift) & 0x7f) | (shift < 21 ? 0x80 : 0));

/**
 * Reads the imports or the exports. wasm-bindgen imports nothing but functions.
 * @param {Buffer} wasm
 * @param {number} id
 */
function readEntries(wasm, id) {
  const cursor = findSection(wasm, id);
  const start = cursor.at;
  cursor.number();
  const entries = Array.from({ length: cursor.number() }, () => {
    const from = cursor.at;
    if (id === IMPORT_SECTION) cursor.block();
    const [name, kind, index] = [String(cursor.block()), cursor.number(), cursor.number()];
    return {
      name,
      isFunction: kind === FUNCTION,
      index,
      bytes: [...wasm.subarray(from, cursor.at)],
    };
  });
  /** @type {(others: typeof entries) => Cut} */
  const replaceWith = (others) => {
    const content = [...encode(others.length), ...others.flatMap(({ bytes }) => bytes)];
    return { start, end: cursor.at, standIn: [...encode(content.length), ...content] };
  };
  return { entries, replaceWith };
}

/**
 * @param {string} listing
 * @returns {Map<string, number>} the index of each function, by its name
 */
function readFunctionMap(listing) {
  const lines = [...listing.matchAll(/^(\d+):(.*)$/gm)];
  return new Map(lines.map(([, index, name = '']) => [name, Number(index)]));
}

/** A crate's hash depends on its features. */
const withoutHashes = (/** @type {string} */ name) => name.replace(/\[[\da-f]{8,}\]/g, '');

/**
 * A call graph does not show calls through pointers. But what the core reaches that way cannot be
 * inlined there, so it is in the core under its own name.
 * @param {number[]} roots
 * @param {string} listing
 * @param {string} coreListing
 * @returns {Set<number>} the roots, the core's functions, and all that those call directly
 */
function reachable(roots, listing, coreListing) {
  const indexOf = readFunctionMap(listing);
  const inCore = new Set([...readFunctionMap(coreListing).keys()].map(withoutHashes));
  const calls = [...listing.matchAll(/"(.*)" -> "(.*)"; \/\/ call$/gm)].map((match) =>
    match.slice(1).map((name) => indexOf.get(name)),
  );
  const named = [...indexOf].flatMap(([name, index]) =>
    inCore.has(withoutHashes(name)) ? [index] : [],
  );
  const reached = new Set([...roots, ...named]);
  for (const index of reached) {
    for (const [caller, callee] of calls)
      if (caller === index && callee !== undefined) reached.add(callee);
  }
  return reached;
}

/**
 * @param {Buffer} wasm
 * @param {number} firstIndex that of the first function with a body
 * @param {Set<number>} kept
 * @returns {Cut[]}
 */
function cutBodies(wasm, firstIndex, kept) {
  const cursor = findSection(wasm, CODE_SECTION);
  const sizeStart = cursor.at;
  let size = cursor.number();
  const sizeEnd = cursor.at;
  /** @type {Cut[]} */
  const cuts = [];
  for (let index = firstIndex, end = firstIndex + cursor.number(); index < end; index++) {
    const start = cursor.at;
    cursor.block();
    if (kept.has(index)) continue;
    cuts.push({ start, end: cursor.at, standIn: STUB });
    size += STUB.length - (cursor.at - start);
  }
  return [{ start: sizeStart, end: sizeEnd, standIn: encode(size) }, ...cuts];
}

/**
 * @param {Built} root
 * @param {Built} core the starter can do what this can
 */
export function cutStarter({ wasm, listing }, core) {
  const names = readEntries(core.wasm, EXPORT_SECTION).entries.map(({ name }) => name);
  const [imports, exports] = [readEntries(wasm, IMPORT_SECTION), readEntries(wasm, EXPORT_SECTION)];
  const exported = exports.entries.filter(
    ({ name, isFunction }) => !isFunction || names.includes(name),
  );
  const kept = reachable(
    exported.filter(({ isFunction }) => isFunction).map(({ index }) => index),
    listing,
    core.listing,
  );
  // Dropping an import would renumber every function, so a needed one takes its place.
  const filler = imports.entries.find((_, index) => kept.has(index));
  const cuts = [
    imports.replaceWith(
      imports.entries.map((entry, index) => (kept.has(index) ? entry : (filler ?? entry))),
    ),
    exports.replaceWith(exported),
    ...cutBodies(wasm, imports.entries.length, kept),
  ];

  const keptBefore = (/** @type {number} */ at) =>
    wasm.subarray(cuts[at - 1]?.end, cuts[at]?.start);
  return Buffer.concat([
    ...cuts.flatMap(({ standIn }, at) => [keptBefore(at), Buffer.from(standIn)]),
    keptBefore(cuts.length),
  ]);
}
