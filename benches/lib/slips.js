// A model of how people miscopy a puzzle.

/** @typedef {import('./random.js').Random} Random */

export const MODEL = `One slip a puzzle, of a kind drawn evenly from five, at a place drawn evenly:
  change  a given becomes another digit: half the time any, else one key away or a look-alike
  move    a given goes to an empty cell beside, above or below it
  swap    two givens side by side trade places
  shift   the rest of a row goes one cell left or right, and no digit is lost
  skip    a blank too many or too few is typed, and all later cells follow`;

const LOOK_ALIKES = ['17', '38', '49', '56', '68', '69'];

/** @type {Record<string, (grid: Uint8Array, cell: number, random: Random) => boolean>} */
const SLIPS = {
  change(grid, cell, random) {
    const digit = grid[cell] ?? 0;
    const isNear = (/** @type {number} */ other) =>
      Math.abs(other - digit) === 1 || LOOK_ALIKES.includes([digit, other].sort().join(''));
    const others = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((other) => other !== digit);
    const choices = random(2) ? others : others.filter(isNear);
    grid[cell] = choices[random(choices.length)] ?? 0;
    return digit !== 0;
  },
  move(grid, cell, random) {
    const step = [-9, 9, -1, 1][random(4)] ?? 0;
    const leavesRow =
      Math.abs(step) === 1 && Math.floor((cell + step) / 9) !== Math.floor(cell / 9);
    if (leavesRow || grid[cell + step] !== 0) return false;
    grid[cell + step] = grid[cell] ?? 0;
    grid[cell] = 0;
    return true;
  },
  swap(grid, cell) {
    return (
      cell % 9 < 8 &&
      grid
        .subarray(cell, cell + 2)
        .reverse()
        .every(Boolean)
    );
  },
  shift(grid, cell, random) {
    const rest = grid.subarray(cell, cell - (cell % 9) + 9);
    const cells = [...rest];
    const leftwards = random(2) === 1;
    const lost = leftwards ? cells.shift() : cells.pop();
    rest.set(leftwards ? [...cells, 0] : [0, ...cells]);
    return lost === 0;
  },
  skip(grid, cell, random) {
    const cells = [...grid];
    if (random(2)) cells.splice(cell, 0, 0);
    else if (cells.splice(cell, 1)[0] !== 0) return false;
    grid.set([...cells, 0].slice(0, grid.length));
    // Among the last blanks it would move nothing, and only lose the last digit.
    return grid.subarray(cell).some(Boolean);
  },
};

/**
 * @param {Uint8Array} grid
 * @param {Random} random
 * @returns {{ kind: string, slipped: Uint8Array }}
 */
export function slip(grid, random) {
  const kinds = Object.entries(SLIPS);
  // A puzzle may have no room for some kind, so the kind is drawn again after many tries.
  for (;;) {
    for (const [kind, apply] of kinds.slice(random(kinds.length)).slice(0, 1)) {
      for (let tries = 0; tries < 500; tries++) {
        const slipped = grid.slice();
        const fits = apply(slipped, random(81), random);
        if (fits && slipped.some((digit, cell) => digit !== grid[cell])) return { kind, slipped };
      }
    }
  }
}

/**
 * @param {Uint8Array} grid
 * @param {Pick<import('ninefold').Repair, 'edits'>} repair
 */
export function repaired(grid, { edits }) {
  const copy = grid.slice();
  for (const { cell, digit } of edits) copy[cell] = digit;
  return copy;
}
