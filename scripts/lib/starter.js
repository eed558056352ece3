// Cuts a wasm module in two: a starter that can only solve, and a patch that makes it whole.
//
// Hosts validate all of a module before they run any of it, and most of the root's is teaching and
// text. The starter is the same module with those functions' bodies replaced by a trap.

const EXPORT_SECTION = 7;
const CODE_SECTION = 10;
const FUNCTION_EXPORT = 0;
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

/**
 * @param {Buffer} wasm
 * @returns {Map<string, number>} the index of each exported function
 */
export function exportedFunctions(wasm) {
  const cursor = new Cursor(findSection(wasm, EXPORT_SECTION).block(), 0);
  const functions = new Map();
  for (let left = cursor.number(); left > 0; left--) {
    const [name, kind, index] = [String(cursor.block()), cursor.number(), cursor.number()];
    if (kind === FUNCTION_EXPORT) functions.set(name, index);
  }
  return functions;
}

/**
 * @param {number[]} roots
 * @param {string} listing wasm-opt's call graph and function map
 * @returns {Set<number>} the roots, and every function that they reach by direct calls
 */
function reachable(roots, listing) {
  const indexOf = new Map(
    [...listing.matchAll(/^(\d+):(.*)$/gm)].map(([, index, name]) => [name, Number(index)]),
  );
  const calls = [...listing.matchAll(/"(.*)" -> "(.*)"; \/\/ call$/gm)].map((match) =>
    match.slice(1).map((name) => indexOf.get(name)),
  );
  const reached = new Set(roots);
  for (const index of reached) {
    for (const [caller, callee] of calls)
      if (caller === index && callee !== undefined) reached.add(callee);
  }
  return reached;
}

/**
 * @param {Buffer} wasm
 * @param {string[]} names the exports that the starter must run
 * @param {string} listing
 * @returns {{ starter: Buffer, inserted: Buffer, edits: import('../../js/unpack.js').Edit[] }}
 */
export function split(wasm, names, listing) {
  const exported = exportedFunctions(wasm);
  const kept = reachable(
    names.flatMap((name) => exported.get(name) ?? []),
    listing,
  );
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const firstIndex = imports.filter(({ kind }) => kind === 'function').length;

  const cursor = findSection(wasm, CODE_SECTION);
  const sizeStart = cursor.at;
  let size = cursor.number();
  const sizeCut = { start: sizeStart, end: cursor.at, standIn: /** @type {number[]} */ ([]) };
  const cuts = [sizeCut];
  for (let index = firstIndex, end = firstIndex + cursor.number(); index < end; index++) {
    const start = cursor.at;
    cursor.block();
    if (kept.has(index)) continue;
    if (cuts.at(-1)?.end !== start) cuts.push({ start, end: start, standIn: [] });
    const cut = cuts.at(-1) ?? sizeCut;
    cut.end = cursor.at;
    cut.standIn.push(...STUB);
    size += STUB.length - (cursor.at - start);
  }
  // LEB128, padded to four bytes.
  sizeCut.standIn = [0, 7, 14, 21].map(
    (shift) => ((size >> shift) & 0x7f) | (shift < 21 ? 0x80 : 0),
  );

  const keptBefore = (/** @type {number} */ at) =>
    wasm.subarray(cuts[at - 1]?.end, cuts[at]?.start);
  return {
    starter: Buffer.concat([
      ...cuts.flatMap(({ standIn }, at) => [keptBefore(at), Buffer.from(standIn)]),
      keptBefore(cuts.length),
    ]),
    inserted: Buffer.concat(cuts.map(({ start, end }) => wasm.subarray(start, end))),
    edits: cuts.map(({ start, end, standIn }, at) => [
      keptBefore(at).length,
      standIn.length,
      end - start,
    ]),
  };
}
