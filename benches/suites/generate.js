// Time to generate at each level, and a check of every puzzle made.

import { countSolutions, generate, rate } from 'ninefold';
import { median } from '../lib/measure.js';
import { figure, printTable } from '../lib/table.js';

const SEEDS = 1000;
/** @type {import('ninefold').Level[]} */
const LEVELS = ['easy', 'medium', 'hard', 'expert', 'extreme'];

/** @param {import('../run.js').Settings} settings */
export default function run({ seed, only }) {
  const rows = LEVELS.filter((level) => !only || only.includes(level)).map((level) => {
    const made = Array.from({ length: SEEDS }, (_, index) => {
      const start = performance.now();
      const { grid } = generate({ seed: seed + index, level });
      return { grid, ms: performance.now() - start };
    });
    const times = made.map(({ ms }) => ms);
    const sound = made.filter(
      ({ grid }) => countSolutions(grid) === 1 && rate(grid).level === level,
    );
    const different = new Set(sound.map(({ grid }) => grid.join(''))).size;
    return [level, figure(median(times)), figure(Math.max(...times)), String(different)];
  });
  printTable(`${SEEDS} seeds a level, in Node`, [
    ['Level', 'Median, ms', 'Worst, ms', 'Different, unique and of the level'],
    ...rows,
  ]);
}
