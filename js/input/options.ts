/** Checks options. */

import { badType, isBytes, isObject, SudokuError } from '../errors.js';
import type { Limits } from '../types.js';
import { asksForSomething, ruleAskedBy, SOME_CAGES } from './rule-checks.js';

const NONE = Object.freeze({});

/** A number is ignored, so that `puzzles.map(solve)` works. */
export function asOptions<T extends object>(options: T | number | undefined): Partial<T> {
  if (options == null || typeof options === 'number') return NONE;
  if (typeof options !== 'object') throw badType('the options', options, 'an object');
  return options;
}

/** The options of any function but `generate`, which alone takes rules among them. */
export function readOptions<T extends object>(options: T | number | undefined): Partial<T> {
  const settings = asOptions(options);
  if (settings !== NONE) checkNoStrayOption(settings);
  return settings;
}

/** Unknown keys are ignored, except for these, whose writer plainly expects another answer. */
export function checkNoStrayOption(options: unknown): void {
  if (typeof options !== 'object' || options === null) return;
  const { rules, killer, difficulty } = options as Record<string, unknown>;
  const rule = ruleAskedBy(options);
  if (rule) throw notInPuzzle(rule, `rules: { ${rule} }`);
  if (asksForRules(rules)) throw notInPuzzle('rules', 'rules');
  if (asksForSomething(killer)) throw notInPuzzle('killer', `rules: { cages: ${SOME_CAGES} }`);
  if (asksForSomething(difficulty)) {
    const instead = 'generate({ level }) chooses a difficulty, and rate(puzzle) measures one';
    throw new SudokuError('bad-type', `Found "difficulty" among the options; ${instead}.`);
  }
}

function asksForRules(rules: unknown): boolean {
  if (!isObject(rules)) return asksForSomething(rules);
  return ruleAskedBy(rules) !== undefined || Object.values(rules).some(asksForSomething);
}

function notInPuzzle(key: string, written: string): SudokuError {
  const message = `Found "${key}" among the options; expected it in the puzzle: { grid, ${written} }.`;
  return new SudokuError('bad-rules', message);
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
