// Seeded randomness, and random copies of a puzzle that are the same puzzle underneath.

/** @typedef {(below: number) => number} Random a whole number from 0 */

/**
 * A Weyl sequence through an integer hash.
 * @param {number} seed
 * @returns {Random}
 */
export function createRandom(seed) {
  let state = seed;
  return (below) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * below);
  };
}

/**
 * The numbers from 0 to `length` − 1 in random order.
 * @param {number} length
 * @param {Random} random
 */
export function permutation(length, random) {
  /** @type {number[]} */
  const order = [];
  for (let next = 0; next < length; next++) order.splice(random(next + 1), 0, next);
  return order;
}

/**
 * Relabels the digits, permutes bands, stacks, rows and columns, and transposes half the time.
 * The boxes must be square.
 * @param {Uint8Array} grid
 * @param {Random} random
 */
export function disguise(grid, random) {
  const size = Math.sqrt(grid.length);
  const side = Math.sqrt(size);
  const lines = () =>
    permutation(side, random).flatMap((band) =>
      permutation(side, random).map((line) => band * side + line),
    );
  const [rows, columns] = [lines(), lines()];
  const labels = [0, ...permutation(size, random).map((digit) => digit + 1)];
  const transposed = random(2) === 1;
  const sources = rows.flatMap((row) =>
    columns.map((column) => (transposed ? column * size + row : row * size + column)),
  );
  return Uint8Array.from(sources, (cell) => labels[grid[cell] ?? 0] ?? 0);
}
