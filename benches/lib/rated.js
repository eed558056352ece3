// Puzzles with published ratings.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail } from '../../scripts/toolchain/shell.js';
import { toBytes } from './grids.js';

/**
 * Reads NAME.tsv: a heading, then a puzzle and its rating on each line.
 * @param {string | undefined} folder
 * @param {string} name
 */
export function loadRated(folder, name) {
  const path = join(folder ?? '', `${name}.tsv`);
  if (!folder || !existsSync(path)) fail(`this suite needs a FOLDER that holds ${name}.tsv.`);
  const lines = readFileSync(path, 'utf8').trim().split('\n').slice(1);
  return lines.map((line) => {
    const [puzzle = '', rating] = line.split('\t');
    return { grid: toBytes(puzzle), rating: Number(rating) };
  });
}

/**
 * At most `count` items, evenly spread from the first to the last.
 * @template T
 * @param {T[]} items
 * @param {number} count
 */
export function spread(items, count) {
  const stride = (items.length - 1) / (count - 1);
  const picks = new Set(Array.from({ length: count }, (_, index) => Math.round(index * stride)));
  return items.filter((_, index) => picks.has(index));
}
