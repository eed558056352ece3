/**
 * Copies arguments as a call is made, so that the caller may change them while it waits in the
 * queue. Cloning alone would refuse a framework's proxies, miss a class's getters, and copy all of
 * the buffer behind a view.
 */

import { badType, isBytes, isList, isRecord } from '../errors.js';
import { RULE_NAMES } from '../generated/rules.js';
import { plainBytes } from '../input/cells.js';
import { DEEPEST } from '../input/rules.js';
import type { Puzzle } from '../types.js';

/** Misplaced rules go along, for the worker to refuse. */
const PUZZLE_KEYS = ['grid', 'rules', 'entries', 'candidates', 'killer', ...RULE_NAMES];
/** These stay on the caller's thread. */
const LOCAL_OPTIONS = ['signal', 'onProgress', 'out'];

/** Rules are the deepest part of a puzzle. */
const MAX_DEPTH = DEEPEST + 1;
/** Far beyond any puzzle. */
const MAX_LENGTH = 1 << 16;

export const isPuzzle = (value: unknown): value is Puzzle => isRecord(value) && 'grid' in value;

/** A copy of a grid, a puzzle or options. */
export function snapshot(argument: unknown): unknown {
  if (!isRecord(argument)) return copy(argument, 'the puzzle', 0);
  const keys = isPuzzle(argument) ? PUZZLE_KEYS : readableKeys(argument);
  return copyKeys(
    argument,
    keys.filter((key) => !LOCAL_OPTIONS.includes(key)),
    0,
  );
}

/** Options and rules may be inherited, or be getters of a class. */
function readableKeys(record: Record<string, unknown>): string[] {
  const keys = Object.keys(record);
  let base = Object.getPrototypeOf(record);
  for (; base && Object.getPrototypeOf(base); base = Object.getPrototypeOf(base)) {
    keys.push(
      ...Object.getOwnPropertyNames(base).filter((key) => typeof record[key] !== 'function'),
    );
  }
  return keys;
}

function copyKeys(record: Record<string, unknown>, keys: string[], depth: number): object {
  return Object.fromEntries(keys.map((key) => [key, copy(record[key], key, depth + 1)]));
}

function copy(value: unknown, name: string, depth: number): unknown {
  if (typeof value === 'function' || typeof value === 'symbol' || depth > MAX_DEPTH) {
    throw badType(
      depth > 0 ? `part of ${name}` : name,
      value,
      'plain data that a worker can be sent',
    );
  }
  if (isRecord(value)) return copyKeys(value, readableKeys(value), depth);
  if (!isList(value)) return withoutBytes(value);
  // The worker refuses such a list by its length alone.
  if (value.length > MAX_LENGTH || value.length < 0) return { length: value.length };
  if (isBytes(value)) return plainBytes(value).slice();
  // By index, as the worker would read it. A detached array has no iterator.
  return Array.from({ length: value.length }, (_, at) => copy(value[at], name, depth + 1));
}

/** No call reads a bare buffer, and one that is detached cannot be sent. */
function withoutBytes(value: unknown): unknown {
  if (value instanceof DataView) return new DataView(new ArrayBuffer(0));
  return value instanceof ArrayBuffer ? new ArrayBuffer(0) : value;
}
