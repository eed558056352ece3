/** The errors that the whole module reports. */

import { type ErrorCode, type ErrorPlace, SudokuError } from '../errors.js';
import type { Limits } from '../types.js';
import { timeout } from './search.js';

/** The twin of the one in src/report/error.rs. */
export interface ErrorReport {
  code: ErrorCode;
  cause: string;
  cell: number | null;
  line: number | null;
  limit: keyof Limits | null;
}

export function errorOf(report: ErrorReport, limits?: Limits, place: ErrorPlace = {}): SudokuError {
  const { code, cause, cell, line, limit } = report;
  if (limit) return timeout(limit, limits);
  if (line !== null) return new SudokuError(code, `Line ${line}: ${cause}.`, { line, ...place });
  const sentence = `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
  return new SudokuError(code, sentence, cell === null ? place : { cell, ...place });
}

/** An export throws its report as JSON, and anything else that it throws is a trap. */
export function reportIn(thrown: unknown): ErrorReport {
  if (typeof thrown === 'string') return JSON.parse(thrown);
  throw thrown;
}
