// The slowest grids known.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/toolchain/shell.js';
import { toBytes } from './grids.js';

/**
 * The first column of a table with a heading.
 * @param {string} path
 */
function readTable(path) {
  const lines = readFileSync(path, 'utf8').trim().split('\n').slice(1);
  return lines.map((line) => toBytes(line.slice(0, 81)));
}

/**
 * The climber's finds, and the corpus's slow cases where a folder of it is given.
 * @param {string | undefined} folder
 */
export function worstGrids(folder) {
  const cases = folder === undefined ? [] : [join(folder, '../../cases/slow.tsv')];
  return [join(ROOT, 'tests/support/worst-grids.tsv'), ...cases.filter(existsSync)].flatMap(
    readTable,
  );
}
