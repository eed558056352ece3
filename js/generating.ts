/** New puzzles. */

import { checkRules } from './core-rules.js';
import { badType, type ErrorCode, isList, SudokuError } from './errors.js';
import { readLimits, readOptions } from './options.js';
import { call } from './runtime.js';
import { checked, setLimits } from './search.js';
import type { Level } from './teaching.js';
import type { Limits, Rules } from './types.js';

export type Symmetry = 'rotational' | 'mirror' | 'diagonal' | 'none';

export interface GenerateOptions extends Limits {
  /** An unsigned 32-bit integer, by default a random one. */
  seed?: number;
  level?: Level;
  /** The lowest and the highest rating that will do. With `level`, both must hold. */
  rating?: readonly [lowest: number, highest: number];
  /** Of the pattern of givens. The default is `'rotational'`. */
  symmetry?: Symmetry;
  size?: number;
  rules?: Rules;
}

export interface Generated {
  grid: Uint8Array;
  solution: Uint8Array;
  /** With the same options, it gives this puzzle again on every platform, within a release. */
  seed: number;
  rating?: number;
  level?: Level;
  rules?: Rules;
}

// In the order of their twins in src/wasm/generating.rs.
const LEVELS: Level[] = ['easy', 'medium', 'hard', 'expert', 'extreme'];
const SYMMETRIES: Symmetry[] = ['rotational', 'mirror', 'diagonal', 'none'];

/** A puzzle with exactly one solution, and with no given that could be dropped. */
export function generate(options?: GenerateOptions | number): Generated {
  const settings = readOptions(options);
  const {
    seed = Math.floor(Math.random() * 2 ** 32),
    size = 9,
    symmetry = 'rotational',
  } = settings;
  if (typeof seed !== 'number' || seed >>> 0 !== seed) {
    throw badType('seed', seed, 'a whole number from 0 to 4294967295');
  }
  checkSize(size);
  checkRules(settings.rules);
  const level = settings.level === undefined ? undefined : choice('level', settings.level, LEVELS);
  const [lowest, highest] = readRange(settings.rating);
  const pattern = choice('symmetry', symmetry, SYMMETRIES);
  const limits = readLimits(settings);

  const result: Generated | { code: ErrorCode; cause: string } = call((instance) => {
    setLimits(instance, limits);
    const reply = instance.engine.generate(seed, level, lowest, highest, pattern);
    return typeof reply === 'number' ? checked(reply, new Uint8Array(), limits) : reply;
  });
  if ('grid' in result) return result;
  const asked = `${settings.level ?? 'any level'}, rated ${lowest} to ${highest}`;
  throw new SudokuError(result.code, `Asked for ${asked}, but ${result.cause}.`);
}

function checkSize(size: number): void {
  if (!Number.isInteger(size) || size < 4 || size > 25) throw badType('size', size, '9');
  if (size !== 9) throw new SudokuError('unsupported', `Found size ${size}; only 9 is supported.`);
}

function choice<T>(name: string, value: T, choices: T[]): number {
  const index = choices.indexOf(value);
  if (index < 0) throw badType(name, value, `one of ${choices.join(', ')}`);
  return index;
}

function readRange(range: unknown): [number, number] {
  if (range === undefined) return [0, Infinity];
  const [lowest, highest] = isList(range) && range.length === 2 ? Array.from(range) : [];
  if (typeof lowest === 'number' && typeof highest === 'number' && lowest <= highest) {
    return [lowest, highest];
  }
  throw badType('rating', range, 'two numbers, [lowest, highest]');
}
