// Small helpers on grids of 81 bytes.

/** @param {string} line 81 characters */
export const toBytes = (line) => Uint8Array.from(line, (cell) => Number(cell) || 0);

/** @param {Uint8Array[]} grids */
export function pack(grids) {
  const bytes = new Uint8Array(grids.length * 81);
  for (const [index, grid] of grids.entries()) bytes.set(grid, index * 81);
  return bytes;
}

/** @param {Uint8Array} bytes */
export function unpack(bytes) {
  return Array.from({ length: bytes.length / 81 }, (_, index) =>
    bytes.subarray(index * 81, (index + 1) * 81),
  );
}
