/** Refuses rules that would otherwise be ignored: misplaced ones, and any in `ninefold/core`. */

import { describe, isList, isObject, SudokuError } from '../errors.js';
import type { Rules } from '../types.js';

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

export const RULE_NAMES = Object.keys(IS_CLASSIC);

/** A rule that stands beside `rules`, not within it, would be ignored. */
export function checkNoStrayRule(holder: object): void {
  for (const key in holder) {
    if (RULE_NAMES.includes(key) && holder[key as keyof object] != null) {
      throw new SudokuError('bad-rules', `Found "${key}" on its own; expected rules: { ${key} }.`);
    }
  }
}

export function checkIsObject(rules: unknown): asserts rules is Record<string, unknown> {
  if (isObject(rules)) return;
  throw new SudokuError('bad-rules', `Found ${describe(rules)} as rules; expected an object.`);
}

export function checkRules(rules: unknown): void {
  if (rules == null) return;
  checkIsObject(rules);
  const unknown = Object.keys(rules).find((name) => !RULE_NAMES.includes(name));
  if (unknown !== undefined) {
    const message = `Found the rule ${describe(unknown)}; expected one of ${RULE_NAMES.join(', ')}.`;
    throw new SudokuError('bad-rules', message);
  }
  for (const name of RULE_NAMES) {
    const value = rules[name];
    if (value !== undefined && !IS_CLASSIC[name as keyof Rules](value)) {
      throw notClassic(`the rule "${name}"`);
    }
  }
}

export function notClassic(found: string): SudokuError {
  return new SudokuError('unsupported', `Found ${found}, which needs ninefold, not ninefold/core.`);
}
