/** The board's `state`. docs/page.md gives the format, and every later release must read it. */

import { badType, describe } from '../errors.js';
import { SudokuError } from '../index.js';
import { CELLS, SIZE } from './geometry.js';
import type { History, Patch } from './history.js';
import { BLANK, LAYER_LIMITS, LAYERS, type Position } from './position.js';

const VERSION = 1;

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isUpTo = (value: unknown, limit: number) =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= limit;

const SCALARS: Record<string, [expected: string, test: (value: unknown) => boolean]> = {
  mode: ['"enter" or "play"', (value) => value === 'enter' || value === 'play'],
  title: ['a string', (value) => typeof value === 'string'],
  seconds: ['a whole number from 0', (value) => isUpTo(value, Number.MAX_SAFE_INTEGER)],
  cursor: [`0 to ${CELLS - 1}`, (value) => isUpTo(value, CELLS - 1)],
};

export function writeState({ position, undo, redo }: History): string {
  return JSON.stringify({ version: VERSION, size: SIZE, rules: {}, ...position, undo, redo });
}

/** Takes the text or the parsed object. It reads all of it or throws, and never a part. */
export function readState(state: unknown): History {
  const fields = typeof state === 'string' ? parseJson(state) : state;
  if (!isFields(fields)) throw badType('the state', fields, 'the JSON that `state` gave');
  checkReadable(fields);
  if (fields.givens === undefined) throw badType('state.givens', undefined, `${CELLS} numbers`);
  const position = { ...BLANK, ...readScalars(fields, 'state') } as Position;
  for (const name of LAYERS) {
    const layer = fields[name] ?? BLANK[name];
    if (!Array.isArray(layer) || layer.length !== CELLS) {
      throw badType(`state.${name}`, layer, `${CELLS} numbers`);
    }
    checkCells([...layer.entries()], LAYER_LIMITS[name], `state.${name}`);
    position[name] = [...layer];
  }
  return { position, undo: readPatches(fields, 'undo'), redo: readPatches(fields, 'redo') };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw badType('the state', text, 'JSON');
  }
}

function checkReadable({ version, size = SIZE, rules = {} }: Fields): void {
  if (!Number.isInteger(version) || (version as number) < 1) {
    throw badType('state.version', version, 'a whole number from 1');
  }
  if (!isFields(rules)) throw badType('state.rules', rules, 'an object');
  const [rule] = Object.keys(rules);
  const found =
    (version !== VERSION && `of version ${version}`) ||
    (size !== SIZE && `for a grid of size ${describe(size)}`) ||
    (rule !== undefined && `with the rule ${describe(rule)}`);
  if (!found) return;
  throw new SudokuError('unsupported', `Found a state ${found}; it needs a newer Ninefold.`);
}

function readScalars(fields: Fields, path: string): Patch {
  const present = Object.entries(SCALARS).filter(([name]) => fields[name] !== undefined);
  for (const [name, [expected, test]] of present) {
    if (!test(fields[name])) throw badType(`${path}.${name}`, fields[name], expected);
  }
  return Object.fromEntries(present.map(([name]) => [name, fields[name]]));
}

function checkCells(cells: [number | string, unknown][], limit: number, path: string): void {
  for (const [cell, value] of cells) {
    if (!isUpTo(Number(cell), CELLS - 1)) throw badType(`a cell of ${path}`, cell, 'its number');
    if (!isUpTo(value, limit)) throw badType(`${path}[${cell}]`, value, `0 to ${limit}`);
  }
}

function readPatches(state: Fields, way: 'undo' | 'redo'): Patch[] {
  const list = state[way] ?? [];
  if (!Array.isArray(list)) throw badType(`state.${way}`, list, 'an array');
  return list.map((fields: unknown, index) => {
    const path = `state.${way}[${index}]`;
    if (!isFields(fields)) throw badType(path, fields, 'an object');
    const patch: Patch = {};
    for (const name of LAYERS) {
      const cells = fields[name];
      if (cells === undefined) continue;
      if (!isFields(cells)) throw badType(`${path}.${name}`, cells, 'an object');
      checkCells(Object.entries(cells), LAYER_LIMITS[name], `${path}.${name}`);
      patch[name] = { ...cells } as Record<number, number>;
    }
    return { ...patch, ...readScalars(fields, path) };
  });
}
