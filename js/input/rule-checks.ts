/** Refuses rules that would otherwise be ignored: misplaced ones, and any in `ninefold/core`. */

import { describe, isList, isObject, SudokuError } from '../errors.js';
import { RULE_NAMES, SWITCH_NAMES } from '../generated/rules.js';

const RULE_KEYS = new Set(RULE_NAMES);

/** A caller's own fields may have these names too. */
const EVERYDAY_KEY = /^(grids|sums|tables|allowed|contains|alternatives|differences|ratios)$/;

/** How a message shows the cages of a Killer. */
export const SOME_CAGES = '[{ cells, sum }, …]';

function leavesClassic(name: string, value: unknown): boolean {
  if (SWITCH_NAMES.includes(name)) return value === false;
  if (!isList(value)) return false;
  if (name !== 'box') return name !== 'regions' && value.length === 0;
  return value.length === 2 && value[0] === 3 && value[1] === 3;
}

/** Whether a setting is more than `undefined`, `null`, `false`, 0 or something empty. */
export function asksForSomething(value: unknown): boolean {
  if (isList(value)) return value.length > 0;
  return isObject(value) ? Object.keys(value).length > 0 : Boolean(value);
}

/** Whether it lists items with cells or options, or the corners of grids. */
function isShapedAsRule(value: unknown): boolean {
  const first: unknown = isList(value) && value[0];
  if (isList(first)) return first.length === 2;
  return isObject(first) && ('cells' in first || 'options' in first);
}

/** The first rule that an object's own or inherited keys ask for. */
export function ruleAskedBy(holder: object): string | undefined {
  for (const key in holder) {
    if (!RULE_KEYS.has(key)) continue;
    const value = holder[key as keyof object];
    if (EVERYDAY_KEY.test(key) && !isShapedAsRule(value)) continue;
    // Of all the rules, only `box` changes something by being false.
    if (asksForSomething(value) || (key === 'box' && value === false)) return key;
  }
}

/** A rule that stands beside `rules` would be ignored. `cages` is how to ask for a Killer here. */
export function checkNoStrayRule(holder: object, cages = SOME_CAGES): void {
  const rule = ruleAskedBy(holder);
  if (rule) throw stray(rule, `rules: { ${rule} }`);
  const { killer, rules } = holder as { killer?: unknown; rules?: { cages?: unknown } };
  // Beside cages, `killer: true` is only a label.
  if (asksForSomething(killer) && !(killer === true && rules?.cages)) {
    throw stray('killer', `rules: { cages: ${cages} }`);
  }
}

const stray = (key: string, expected: string) =>
  new SudokuError('bad-rules', `Found "${key}" on its own; expected ${expected}.`);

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
