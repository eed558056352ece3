// node solve-file.js FILE: solves every puzzle of a file, on all cores.

import { readFileSync } from 'node:fs';
import { parse } from 'ninefold';
import { createPool } from 'ninefold/pool';

const puzzles = parse(readFileSync(process.argv[2] ?? 0, 'utf8'));
const grids = Buffer.concat(puzzles.map(({ grid }) => grid));

const pool = createPool();
const { solutions, counts } = await pool.solveMany(grids, {
  onProgress: (done, total) => console.error(`${done} of ${total}`),
});
await pool.close();

for (const [index, count] of counts.entries()) {
  const solution = solutions.subarray(index * 81, (index + 1) * 81).join('');
  console.log(['no solution', solution, 'several solutions'][count]);
}
