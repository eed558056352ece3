/** The errors that the whole module reports. */

import { type ErrorCode, type ErrorPlace, SudokuError, withReason } from '../errors.js';
import type { Message } from '../message.js';
import type { Limits } from '../types.js';
import { timeout } from './search.js';

/** The sentence, and the twin of the report in src/report/error.rs. */
type ErrorReport = [
  sentence: string,
  {
    code: ErrorCode;
    cause: Message;
    cell: number | null;
    line: number | null;
    limit: keyof Limits | null;
  },
];

/** An export throws its report, and anything else that it throws is a trap. */
export function errorOf(thrown: unknown, limits?: Limits, place: ErrorPlace = {}): SudokuError {
  if (!Array.isArray(thrown)) throw thrown;
  const [sentence, { code, cause, cell, line, limit }] = thrown as ErrorReport;
  if (limit) return timeout(limit, limits);
  const where = { ...(cell !== null && { cell }), ...(line !== null && { line }), ...place };
  return withReason(new SudokuError(code, sentence, where), cause);
}
