// Time to generate at each level and of each kind, and a check of every puzzle made.

import { countSolutions, generate, rate } from 'ninefold';
import { median } from '../lib/measure.js';
import { figure, printTable } from '../lib/table.js';

/** @typedef {[name: string, seeds: number, options: import('ninefold').GenerateOptions]} Kind */

/** @type {import('ninefold').Level[]} */
const LEVELS = ['easy', 'medium', 'hard', 'expert', 'extreme'];

/** @type {Kind[]} */
const KINDS = [
  ...LEVELS.map((level) => /** @type {Kind} */ ([level, 1000, { level }])),
  ['6×6', 100, { size: 6 }],
  ['12×12', 20, { size: 12 }],
  ['16×16', 20, { size: 16 }],
  ['expert 16×16', 10, { size: 16, level: 'expert' }],
  ['diagonal', 100, { rules: { diagonals: true } }],
  ['Windoku', 100, { rules: { windoku: true } }],
  ['anti-knight', 100, { rules: { antiKnight: true } }],
  ['Jigsaw', 100, { rules: { regions: true } }],
  ['Jigsaw 16×16', 10, { size: 16, rules: { regions: true } }],
  ['Killer', 100, { rules: { cages: true } }],
  ...LEVELS.map(
    (level) => /** @type {Kind} */ ([`${level} Killer`, 20, { rules: { cages: true }, level }]),
  ),
  ['Killer 16×16', 10, { size: 16, rules: { cages: true } }],
];

/** @param {import('../run.js').Settings} settings */
export default function run({ seed, only }) {
  const kinds = KINDS.filter(([name]) => !only || only.includes(name));
  const rows = kinds.map(([name, seeds, options]) => {
    const made = Array.from({ length: seeds }, (_, index) => {
      const start = performance.now();
      const puzzle = generate({ ...options, seed: seed + index });
      return { puzzle, ms: performance.now() - start };
    });
    const times = made.map(({ ms }) => ms);
    const puzzles = made.map(({ puzzle }) => puzzle);
    const sound = puzzles.filter(
      (puzzle) =>
        countSolutions(puzzle) === 1 && (!options.level || rate(puzzle).level === options.level),
    );
    return [
      name,
      String(seeds),
      figure(median(times)),
      figure(Math.max(...times)),
      String(median(puzzles.map(({ grid }) => grid.filter(Boolean).length))),
      String(new Set(sound.map(({ solution }) => solution.join())).size),
    ];
  });
  printTable('Generating, in Node', [
    ['Kind', 'Seeds', 'Median, ms', 'Worst, ms', 'Givens', 'Different, unique and of the level'],
    ...rows,
  ]);
}
