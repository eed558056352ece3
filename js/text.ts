/** Puzzles from text. */

import { badType, isBytes, SudokuError } from './errors.js';
import { call } from './runtime.js';
import type { ParsedPuzzle } from './types.js';

const MAX_TEXT_LENGTH = 1 << 24;

type Reading = Uint8Array | { line: number; cause: string };

/** Every puzzle in a text: lines of 81 characters, or grids of nine rows. */
export function parse(text: string): ParsedPuzzle[] {
  if (typeof text !== 'string') throw badType('the text', text, 'a string');
  checkLength(text);
  const readings: Reading[] = call(({ bindings }) => bindings.read_puzzles(text));
  return readings.map((reading) => ({ grid: cellsOf(reading) }));
}

/** The puzzle of a text that must hold exactly one. */
export function readOne(text: string): { grid: Uint8Array; candidates?: Uint32Array } {
  checkLength(text);
  return { grid: cellsOf(call(({ bindings }) => bindings.read_puzzle(text))) };
}

function checkLength(text: string): void {
  if (text.length <= MAX_TEXT_LENGTH) return;
  const message = `Found ${text.length} characters of text; the limit is ${MAX_TEXT_LENGTH}.`;
  throw new SudokuError('too-large', message);
}

function cellsOf(reading: Reading): Uint8Array {
  if (isBytes(reading)) return reading;
  const { line, cause } = reading;
  throw new SudokuError('bad-text', `Line ${line}: ${cause}.`, { line });
}
