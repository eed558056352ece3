/** Puzzles from text. */

import { badType, isBytes, SudokuError } from '../errors.js';
import { readOptions } from '../input/options.js';
import { Reading, toError } from '../input/text.js';
import { FORMATS, type ParseOptions, type TextPuzzle } from '../text-types.js';

/** More than a text within the limit on length can hold, at one line each. */
const MAX_PUZZLES = 1 << 22;
const MAX_FAULTS = 1 << 20;

/** Every puzzle in a text, or in a file's bytes. It recognises the format by itself. */
export function parse(text: string | Uint8Array, options?: ParseOptions | number): TextPuzzle[] {
  if (typeof text !== 'string' && !isBytes(text)) {
    throw badType('the text', text, 'a string or a Uint8Array');
  }
  const { size, format, alphabet, ignoreDescription, onError } = readOptions(options);
  checkOptions({ size, format, alphabet, ignoreDescription, onError });
  const reading = new Reading(text, MAX_PUZZLES + 1, onError ? MAX_FAULTS + 1 : 1);
  const { puzzles, faults } = reading.run({ size, format, alphabet, ignoreDescription });
  if (faults[0] && toError(faults[0]).line === 0) {
    throw badType('alphabet', alphabet, 'a different letter or digit for each digit');
  }
  if (puzzles.length > MAX_PUZZLES || faults.length > MAX_FAULTS) {
    const limit = faults.length > MAX_FAULTS ? `${MAX_FAULTS} errors` : `${MAX_PUZZLES} puzzles`;
    throw new SudokuError('too-large', `Found more than the limit of ${limit} in one text.`);
  }
  for (const fault of faults) {
    if (!onError) throw toError(fault);
    onError(toError(fault));
  }
  return puzzles;
}

function checkOptions(options: Record<string, unknown>): void {
  const { size, format, alphabet, ignoreDescription, onError } = options;
  if (format !== undefined && !(FORMATS as readonly unknown[]).includes(format)) {
    throw badType('format', format, `one of ${FORMATS.join(', ')}`);
  }
  if (alphabet !== undefined && typeof alphabet !== 'string') {
    throw badType('alphabet', alphabet, 'a string');
  }
  if (ignoreDescription !== undefined && typeof ignoreDescription !== 'boolean') {
    throw badType('ignoreDescription', ignoreDescription, 'true or false');
  }
  if (onError !== undefined && typeof onError !== 'function') {
    throw badType('onError', onError, 'a function');
  }
  if (size === undefined) return;
  if (typeof size !== 'number' || !Number.isInteger(size) || size < 4 || size > 25) {
    throw badType('size', size, 'a whole number from 4 to 25');
  }
  if (alphabet !== undefined && [...alphabet].length !== size) {
    throw badType('alphabet', alphabet, `${size} symbols, as the size is ${size}`);
  }
}
