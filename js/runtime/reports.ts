/** The errors that the whole module reports. */

import { type ErrorCode, type ErrorPlace, SudokuError, withReason } from '../errors.js';
import type { Message } from '../message/types.js';
import type { Limits } from '../types.js';
import { timeout } from './search.js';
import { english } from './words.js';

/** The twin of the one in src/report/error.rs. */
export interface ErrorReport {
  code: ErrorCode;
  cause: Message;
  cell: number | null;
  line: number | null;
  limit: keyof Limits | null;
}

export function errorOf(report: ErrorReport, limits?: Limits, place: ErrorPlace = {}): SudokuError {
  const { code, cause, cell, line, limit } = report;
  if (limit) return timeout(limit, limits);
  const sentence = english().say(line === null ? 'error' : 'error-at-line', {
    line: line ?? 0,
    cause,
  });
  const message = sentence.charAt(0).toUpperCase() + sentence.slice(1);
  const where = { ...(cell !== null && { cell }), ...(line !== null && { line }), ...place };
  return withReason(new SudokuError(code, message, where), cause);
}

/** An export throws its report as JSON, and anything else that it throws is a trap. */
export function reportIn(thrown: unknown): ErrorReport {
  if (typeof thrown === 'string') return JSON.parse(thrown);
  throw thrown;
}
