/** Refuses rules that would otherwise be ignored: misplaced ones, and any in `ninefold/core`. */

import { describe, isList, isObject, SudokuError } from '../errors.js';
import { RULE_SHAPES } from '../generated/rules.js';

export const RULE_NAMES = Object.keys(RULE_SHAPES);

function leavesClassic(name: string, value: unknown): boolean {
  if (RULE_SHAPES[name] === 'switch') return value === false;
  if (!isList(value)) return false;
  if (RULE_SHAPES[name] === 'list') return value.length === 0;
  return name === 'box' && value.length === 2 && value[0] === 3 && value[1] === 3;
}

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
    if (value !== undefined && !leavesClassic(name, value)) {
      throw notClassic(`the rule "${name}"`);
    }
  }
}

export function notClassic(found: string): SudokuError {
  return new SudokuError('unsupported', `Found ${found}, which needs ninefold, not ninefold/core.`);
}
