/** Refuses rules that the engine of `ninefold/core` would otherwise ignore. */

import { describe, isList, SudokuError } from './errors.js';
import type { Rules } from './types.js';

const isOff = (value: unknown) => value === false;
const isEmpty = (value: unknown) => isList(value) && value.length === 0;

/** For each rule, the values that leave a puzzle classic. */
const IS_CLASSIC: Record<keyof Rules, (value: unknown) => boolean> = {
  box: (value) => isList(value) && value.length === 2 && value[0] === 3 && value[1] === 3,
  regions: () => false,
  diagonals: isOff,
  windoku: isOff,
  disjointGroups: isOff,
  antiKnight: isOff,
  antiKing: isOff,
  nonConsecutive: isOff,
  cages: isEmpty,
  thermos: isEmpty,
  arrows: isEmpty,
  whispers: isEmpty,
  renbans: isEmpty,
  palindromes: isEmpty,
  pairs: isEmpty,
  even: isEmpty,
  odd: isEmpty,
};

export function checkRules(rules: unknown): void {
  if (rules == null) return;
  if (Object.prototype.toString.call(rules) !== '[object Object]') {
    throw new SudokuError('bad-rules', `Found ${describe(rules)} as rules; expected an object.`);
  }
  const known = Object.keys(IS_CLASSIC);
  const unknown = Object.keys(rules).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const message = `Found the rule ${describe(unknown)}; expected one of ${known.join(', ')}.`;
    throw new SudokuError('bad-rules', message);
  }
  for (const [name, value] of Object.entries(rules)) {
    if (value !== undefined && !IS_CLASSIC[name as keyof Rules](value)) {
      throw notClassic(`the rule "${name}"`);
    }
  }
}

export function notClassic(found: string): SudokuError {
  return new SudokuError('unsupported', `Found ${found}, which needs ninefold, not ninefold/core.`);
}
