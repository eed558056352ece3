// The time that `generate({ technique })` and `steps` take, with a check of each answer. `--only`
// takes the ids of techniques.

import { generate, hint, steps, techniques } from 'ninefold';
import { fail } from '../../scripts/toolchain/shell.js';
import { median, milliseconds } from '../lib/measure.js';
import { figure, printTable } from '../lib/table.js';

/** @param {import('../run.js').Settings} settings */
export default function practice({ seed, rounds, only }) {
  const wanted = techniques().filter(({ id }) => only?.includes(id) ?? true);
  const rows = wanted.map(({ id, name }) => {
    const made = Array.from({ length: rounds }, (_, round) => {
      const start = performance.now();
      const { position, solution } = generate({ technique: id, seed: seed + round });
      const making = performance.now() - start;
      if (hint(position)?.technique !== id) fail(`a position for ${id} has another hint.`);
      return { solution, making, listing: milliseconds(() => steps(position)) };
    });
    const making = made.map((it) => it.making);
    const times = [median(making), Math.max(...making), median(made.map((it) => it.listing))];
    return [name, ...times.map(figure), `${new Set(made.map((it) => it.solution.join())).size}`];
  });
  printTable(`Practice in wasm, in milliseconds, over ${rounds} seeds`, [
    ['Technique', 'Median generate', 'Worst generate', 'Median steps', 'Different'],
    ...rows,
  ]);
}
