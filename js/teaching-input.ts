/** Checks what only teaching reads: a player's entries, and steps. */

import { asPuzzle, CELLS, cellName } from './cells.js';
import { badType, describe, isList, SudokuError } from './errors.js';
import { readInput } from './input.js';
import { readOne } from './text.js';
import type { Puzzle } from './types.js';

const ALL_DIGITS = 0x1ff;

/** Checked copies, in the order that the engine takes them. */
export type Progress = [givens: Uint8Array, entries: Uint8Array, marks: Uint32Array];

/** The fields of a `Puzzle`. Text may bring its own, which stand in for any that are absent. */
export function fieldsOf(input: unknown): { [Field in keyof Puzzle]: unknown } {
  const { grid, rules, entries, candidates, title } = asPuzzle(input);
  if (typeof grid !== 'string') return { grid, rules, entries, candidates, title };
  const written = readOne(grid);
  return {
    grid: written.grid,
    rules,
    entries: entries ?? written.entries,
    // As in solving, candidates from both places hold at once.
    candidates: written.candidates ? readInput(input).candidates : candidates,
    title: title ?? written.title,
  };
}

export function readProgress(input: unknown): Progress {
  const { grid, rules, entries: written, candidates } = fieldsOf(input);
  const { cells: givens, variant } = readInput({ grid, rules });
  if (variant) throw new SudokuError('unsupported', 'Only classic puzzles can be taught.');
  const entries = written == null ? new Uint8Array(CELLS) : readEntries(written, givens);
  // Candidates are ignored on entries, as they are on givens.
  const filled = givens.map((given, cell) => given || (entries[cell] ?? 0));
  const marks = readInput({ grid: filled, candidates }).candidates;
  return [givens, entries, marks ?? new Uint32Array(CELLS).fill(ALL_DIGITS)];
}

/** Entries may repeat the givens, so that a whole board can be passed. */
function readEntries(written: unknown, givens: Uint8Array): Uint8Array {
  if (typeof written !== 'string' && !isList(written)) {
    throw badType('entries', written, 'cells, rows or a string');
  }
  let entries: Uint8Array;
  try {
    entries = readInput(written).cells;
  } catch (error) {
    if (error instanceof SudokuError) error.message = `In entries: ${error.message}`;
    throw error;
  }
  return entries.map((digit, cell) => {
    const given = givens[cell];
    if (!given) return digit;
    if (!digit || digit === given) return 0;
    const expected = `expected a blank, or its given ${given}`;
    const message = `In entries: Found ${digit} in ${cellName(cell)}; ${expected}.`;
    throw new SudokuError('bad-cell', message, { cell });
  });
}

/** A step's placements and eliminations, each as a cell and then a digit. */
export function readStep(step: unknown): [place: Uint8Array, eliminate: Uint8Array] {
  const { place, eliminate } = Object(step) as Record<string, unknown>;
  if (place === undefined && eliminate === undefined) {
    throw badType('the step', step, 'an object with place and eliminate, such as hint returns');
  }
  return [readPlacements(place, 'step.place'), readPlacements(eliminate, 'step.eliminate')];
}

function readPlacements(list: unknown = [], name: string): Uint8Array {
  if (!Array.isArray(list)) throw badType(name, list, 'an array of { cell, digit }');
  const pairs: number[] = [];
  for (const [index, item] of list.entries()) {
    const place = `${name}[${index}]`;
    if (typeof item !== 'object' || item === null) throw badType(place, item, '{ cell, digit }');
    const { cell, digit } = item as Record<string, unknown>;
    if (!isWithin(cell, 0, CELLS - 1)) throw badType(`${place}.cell`, cell, 'a cell from 0 to 80');
    if (!isWithin(digit, 1, 9)) {
      const message = `Found ${describe(digit)} as ${place}.digit; expected a digit from 1 to 9.`;
      throw new SudokuError('bad-cell', message, { cell });
    }
    pairs.push(cell, digit);
  }
  return Uint8Array.from(pairs);
}

function isWithin(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}
