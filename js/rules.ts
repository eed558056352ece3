/** Rules as JSON, for the engine to check. */

import { describe, isList, SudokuError } from './errors.js';
import type { Rules } from './types.js';

/** Far more than rules within the engine's own limit have. It ends a loop of references, too. */
const MOST_VALUES = 100_000;
const DEEPEST = 8;

const isObject = (value: unknown): value is object =>
  Object.prototype.toString.call(value) === '[object Object]';

/** The caller's rules, together with any that the grid's text has brought. */
export function writeRules(rules: unknown, fromText?: Rules): string {
  if (rules == null) return fromText ? toJson(fromText) : '{}';
  if (!isObject(rules)) {
    throw new SudokuError('bad-rules', `Found ${describe(rules)} as rules; expected an object.`);
  }
  const merged: Record<string, unknown> = { ...rules };
  for (const [key, value] of Object.entries(fromText ?? {})) {
    if (merged[key] != null && toJson(merged[key]) !== toJson(value)) {
      const message = `Found rules.${key} both in the grid's text and, differently, beside it.`;
      throw new SudokuError('bad-rules', message);
    }
    merged[key] = value;
  }
  return toJson(merged);
}

/** Unlike `JSON.stringify`, it takes typed arrays as lists, and turns nothing into `null`. */
function toJson(rules: unknown): string {
  let values = 0;
  const write = (value: unknown, depth: number): string => {
    values += isList(value) ? value.length : 1;
    if (values > MOST_VALUES) {
      throw new SudokuError('too-large', `Found rules of more than ${MOST_VALUES} values.`);
    }
    if (typeof value === 'string') return JSON.stringify(value.slice(0, 100));
    if (value == null || typeof value === 'number' || typeof value === 'boolean') return `${value}`;
    if (depth < DEEPEST && isList(value)) {
      return `[${Array.from(value, (item) => write(item, depth + 1))}]`;
    }
    if (depth === DEEPEST || !isObject(value)) return JSON.stringify(describe(value));
    const members = Object.entries(value).filter(([, member]) => member !== undefined);
    return `{${members.map(([key, member]) => `${write(key, depth)}:${write(member, depth + 1)}`)}}`;
  };
  return write(rules, 0);
}
