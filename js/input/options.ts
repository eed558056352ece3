/** Checks options. */

import { badType, isBytes } from '../errors.js';
import type { Limits } from '../types.js';

const NONE = Object.freeze({});

/** A number is ignored, so that `puzzles.map(solve)` works. */
export function readOptions<T extends object>(options: T | number | undefined): Partial<T> {
  if (options == null || typeof options === 'number') return NONE;
  if (typeof options !== 'object') throw badType('the options', options, 'an object');
  return options;
}

/** A checked copy of the limits, or `undefined` when there are none. */
export function readLimits({ timeoutMs, maxWork }: Limits): Required<Limits> | undefined {
  if (timeoutMs === undefined && maxWork === undefined) return undefined;
  if (timeoutMs !== undefined && !(typeof timeoutMs === 'number' && timeoutMs >= 0)) {
    throw badType('timeoutMs', timeoutMs, 'a number from 0');
  }
  return { timeoutMs: timeoutMs ?? Infinity, maxWork: readCount('maxWork', maxWork, Infinity) };
}

export function readCount(name: string, value: unknown, fallback: number): number {
  if (value === undefined) return fallback;
  if (typeof value === 'number' && value >= 0 && Math.floor(value) === value) return value;
  throw badType(name, value, 'a whole number from 0, or Infinity');
}

/** Without `cells`, any length will do. */
export function readOut(out: unknown, cells?: number): Uint8Array | undefined {
  if (out === undefined || (isBytes(out) && out.length === (cells ?? out.length))) return out;
  throw badType('out', out, 'a Uint8Array with a byte for each cell');
}
