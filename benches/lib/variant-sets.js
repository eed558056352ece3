// Puzzles of other sizes and rules with their solutions: the public sets, or generated ones.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, parse } from 'ninefold';

/** @typedef {import('ninefold').Rules} Rules */
/** @typedef {import('ninefold').TextPuzzle} Puzzle */
/** @typedef {{ name: string, text?: string, puzzle: Puzzle, solution: Uint8Array }} Case */

const CAGE_NAMES = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const GENERATED = 30;

const digits = (text = '') => Uint8Array.from(text, (symbol) => parseInt(symbol, 36) || 0);
const under =
  (/** @type {Rules} */ rules) =>
  (/** @type {string[]} */ [grid]) => ({ grid: digits(grid), rules });
const plain = (/** @type {string[]} */ [grid]) => ({ grid: digits(grid) });

/** @param {string[]} fields */
function killer([map = '', sums = '']) {
  const cages = sums.split(',').map((sum, cage) => ({
    cells: [...Array(81).keys()].filter((cell) => map[cell] === CAGE_NAMES[cage]),
    sum: Number(sum),
  }));
  return { grid: new Uint8Array(81), rules: { cages } };
}

/** How to read each tab-separated file. @type {Record<string, (fields: string[]) => Puzzle>} */
const TABLES = {
  ...Object.fromEntries([4, 6, 8, 10, 12, 16, 25].map((size) => [`${size}x${size}`, plain])),
  diagonal: under({ diagonals: true }),
  windoku: under({ windoku: true }),
  'disjoint-groups': under({ disjointGroups: true }),
  jigsaw: ([grid, regions]) => ({
    grid: digits(grid),
    rules: { regions: Array.from(digits(regions), (region) => region - 1) },
  }),
  killer,
  'killer-hard': killer,
  'pencilmark-729': ([marks = '']) => /** @type {Puzzle} */ (parse(marks)[0]),
};

export const PUBLIC_SETS = [...Object.keys(TABLES), 'iss'];

/**
 * @param {string} folder
 * @param {string} name one of `PUBLIC_SETS`, or `killer-graded`
 * @returns {Case[]}
 */
export function readVariants(folder, name) {
  const isGraded = name === 'killer-graded';
  const read = isGraded ? killer : TABLES[name];
  const text = readFileSync(join(folder, read ? `${name}.tsv` : `${name}.jsonl`), 'utf8');
  return text
    .trimEnd()
    .split('\n')
    .flatMap((line, index) => {
      if (!read) return readExample(JSON.parse(line));
      const fields = line.split('\t').slice(0, isGraded ? -1 : undefined);
      return { name: `row ${index + 1}`, puzzle: read(fields), solution: digits(fields.at(-1)) };
    });
}

/**
 * Solo's grade of each puzzle of `killer-graded`, such as `sums/trivial`.
 * @param {string} folder
 */
export function readGrades(folder) {
  const lines = readFileSync(join(folder, 'killer-graded.tsv'), 'utf8').trimEnd().split('\n');
  return lines.map((line) => line.slice(line.lastIndexOf('\t') + 1));
}

/**
 * One of Interactive Sudoku Solver's examples, unless it has a rule that Ninefold lacks.
 * @param {{ name: string, input: string, solution: string }} example
 */
function readExample({ name, input, solution }) {
  // Its large grids count from A.
  const values = digits(solution).map((digit) => (/\d/.test(solution) ? digit : digit - 9));
  return parse(input, { onError() {} }).map((puzzle) => ({
    name,
    text: input,
    puzzle,
    solution: values,
  }));
}

/** @type {Record<string, import('ninefold').GenerateOptions>} */
export const OWN_SETS = {
  '6x6': { size: 6 },
  '12x12': { size: 12 },
  '16x16': { size: 16 },
  diagonal: { rules: { diagonals: true } },
  'anti-knight': { rules: { antiKnight: true } },
  jigsaw: { rules: { regions: true } },
  killer: { rules: { cages: true } },
};

/**
 * @param {string} name one of `OWN_SETS`
 * @param {number} seed
 * @returns {Case[]}
 */
export function generateVariants(name, seed) {
  return Array.from({ length: GENERATED }, (_, index) => {
    const { grid, rules, solution } = generate({ ...OWN_SETS[name], seed: seed * 1000 + index });
    return {
      name: `seed ${seed * 1000 + index}`,
      puzzle: rules ? { grid, rules } : { grid },
      solution,
    };
  });
}
