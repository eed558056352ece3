/** Takes the place of input.ts in `ninefold/core`, whose wasm has no parser. */

import { CELLS, cellName, sizeOf } from '../cells.js';
import { describe, SudokuError } from '../errors.js';
import type { CheckedPuzzle } from '../runtime/puzzle.js';
import { asPuzzle, readCandidates, readCells, readList } from './cells.js';
import { checkRules, notClassic } from './rule-checks.js';

export function readInput(input: unknown): CheckedPuzzle {
  const { grid, rules, candidates } = asPuzzle(input);
  const cells = typeof grid === 'string' ? readLine(grid) : readList(grid);
  if (cells.length !== CELLS) throw notClassic(`a ${sizeOf(cells)}×${sizeOf(cells)} grid`);
  checkRules(rules);
  return { cells, candidates: candidates == null ? undefined : readCandidates(candidates, cells) };
}

function readLine(text: string): Uint8Array {
  const line = text.trim();
  const stray = line.search(/[^\d.]/);
  if (stray < 0 && line.length === CELLS)
    return readCells({ list: [...line], hasRows: false, size: 9 });
  const found =
    stray >= 0 && stray < CELLS
      ? `${describe(line[stray])} in ${cellName(stray)}`
      : `${line.length} characters`;
  throw new SudokuError(
    'bad-text',
    `Found ${found}; expected 81 digits, with 0 or . for a blank. Other text needs ninefold, ` +
      'not ninefold/core.',
    { line: text.slice(0, text.indexOf(line)).split('\n').length },
  );
}
