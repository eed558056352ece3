// Checked as ESM, as CommonJS and as a bundler sees it.

import { type Generated, type Input, init, type Step, SudokuError, solve } from 'ninefold';
import * as core from 'ninefold/core';
import { type Reading, readPicture } from 'ninefold/picture';
import { createPool, type Pool } from 'ninefold/pool';

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

export async function usage(input: Input, error: unknown) {
  await init();
  const pool: Pool = createPool({ workers: 2 });
  const solution = solve(input, { any: true });
  const solutions = ['', ''].map(core.solve);
  const pooled = await pool.solve(input, { maxWork: 5, signal: undefined });
  const count = await pool.countSolutions(input, { limit: 2 });
  const batch = await pool.solveMany(new Uint8Array(81), {
    onProgress: (done, total) => done / total,
  });
  for await (const each of pool.solutions(input)) true satisfies Same<typeof each, Uint8Array>;

  const generated = await pool.generate({ level: 'easy', signal: undefined });
  const step = await pool.hint(input);
  const reading = await readPicture({ data: new Uint8Array(4), width: 1, height: 1 });

  true satisfies Same<typeof reading, Reading | null>;
  true satisfies Same<typeof generated, Generated>;
  true satisfies Same<typeof step, Step | null>;
  true satisfies Same<typeof solution, Uint8Array | null>;
  true satisfies Same<typeof solutions, (Uint8Array | null)[]>;
  true satisfies Same<typeof pooled, Uint8Array | null>;
  true satisfies Same<typeof count, number>;
  true satisfies Same<typeof batch, core.Batch>;
  if (error instanceof SudokuError) true satisfies Same<typeof error.code, core.ErrorCode>;

  // @ts-expect-error A number is no puzzle.
  pool.solve(5);
  // @ts-expect-error `limit` belongs to countSolutions.
  pool.solve(input, { limit: 2 });
  // @ts-expect-error Only a pool can abort.
  solve(input, { signal: undefined });
  // @ts-expect-error The core has no parser.
  core.parse('');
}
