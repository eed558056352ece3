/** The messages between a pool and its workers. */

import { type ErrorCode, type ErrorPlace, SudokuError, withReason } from '../errors.js';
import type { Message } from '../message.js';
import type { Modules } from '../runtime/whole.js';
import type { CALLS } from './calls.js';

export interface Request {
  name: keyof typeof CALLS | 'solveMany' | 'solutionsPage';
  args: unknown[];
}

/** A worker gets the compiled wasm first, and then one request at a time. */
export type ToWorker = { modules: Modules; interrupted: Int32Array | undefined } | Request;

export type Reply = { value: unknown } | { failure: Failure };

/** Cloning an error would drop its class and its fields. */
interface Failure extends ErrorPlace {
  name: string;
  message: string;
  code?: ErrorCode;
  reason?: Message | undefined;
}

export function toFailure(thrown: unknown): Failure {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  return {
    ...(error instanceof SudokuError && { ...error, reason: error.reason }),
    name: error.name,
    message: error.message,
  };
}

export function toError({ name, message, code, reason, ...place }: Failure): Error {
  return code
    ? withReason(new SudokuError(code, message, place), reason)
    : Object.assign(new Error(message), { name });
}
