/** The board's `state`. docs/page.md gives the format, and every later release must read it. */

import { badType } from '../../errors.js';
import { digitCount, hasCell, haveSameLayout, overlaps } from '../../grids.js';
import { SudokuError } from '../../index.js';
import { CLASSIC_SIZE, LARGEST_SIZE, SMALLEST_SIZE } from '../geometry.js';
import { checkedRules, isClassic, type RuleSet } from '../rules/rule-set.js';
import type { History, Patch } from './history.js';
import { blank, LAYERS, type LayerName, layerLimits, type Position } from './position.js';

const NEWEST_VERSION = 3;

/** The layers that version 3 added, beside `grids`. Version 2 added sizes and rules, and `painted`. */
const LAYERS_OF_3 = ['clues', 'corners', 'complete', 'cleared', 'clearedCorners'] as const;

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isUpTo = (value: unknown, limit: number) =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= limit;

/** In the oldest version that can hold it, so that older releases open all that they can. */
export function writeState({ position, undo, redo }: History): string {
  const patches = [...undo, ...redo];
  const isUsed = (name: LayerName) => position[name].some(Boolean);
  const wasUsed = (name: LayerName) => isUsed(name) || patches.some((patch) => patch[name]);
  const isVariant = !isClassic(position) || wasUsed('painted') || patches.some((it) => it.rules);
  const hasGrids = overlaps(position) || patches.some((patch) => patch.rules?.grids);
  const version = hasGrids || LAYERS_OF_3.some(wasUsed) ? 3 : isVariant ? 2 : 1;
  const unused = (['painted', ...LAYERS_OF_3] as const).filter((name) => !isUsed(name));
  const leftOut = Object.fromEntries(unused.map((name) => [name, undefined]));
  return JSON.stringify({ version, ...position, ...leftOut, undo, redo });
}

/** Takes the text or the parsed object. It reads all of it or throws, and never a part. */
export function readState(state: unknown): History {
  const fields = typeof state === 'string' ? parseJson(state) : state;
  if (!isFields(fields)) throw badType('the state', fields, 'the JSON that `state` gave');
  checkVersion(fields.version);
  const ruleSet = readVariant({ rules: {}, ...fields }, CLASSIC_SIZE, 'state');
  const { size, rules } = ruleSet;
  const expected = `${size * size} numbers`;
  if (fields.givens === undefined) throw badType('state.givens', undefined, expected);
  const position = { ...blank(size, rules), ...readScalars(fields, ruleSet, 'state') } as Position;
  for (const name of LAYERS) {
    const layer = fields[name] ?? position[name];
    if (!Array.isArray(layer) || layer.length !== size * size) {
      throw badType(`state.${name}`, layer, expected);
    }
    checkCells([...layer.entries()], ruleSet, name, 'state');
    position[name] = [...layer];
  }
  const [undo, redo] = [readPatches(fields, ruleSet, 'undo'), readPatches(fields, ruleSet, 'redo')];
  return { position, undo, redo };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw badType('the state', text, 'JSON');
  }
}

function checkVersion(version: unknown): void {
  if (!isUpTo(version, Infinity) || version === 0) {
    throw badType('state.version', version, 'a whole number from 1');
  }
  if ((version as number) <= NEWEST_VERSION) return;
  const message = `Found a state of version ${version}; it needs a newer Ninefold.`;
  throw new SudokuError('unsupported', message);
}

function readVariant(fields: Fields, usualSize: number, path: string): RuleSet {
  const { size = usualSize, rules } = fields as { size?: number; rules: unknown };
  if (!isUpTo(size, LARGEST_SIZE) || size < SMALLEST_SIZE) {
    throw badType(`${path}.size`, size, `${SMALLEST_SIZE} to ${LARGEST_SIZE}`);
  }
  if (!isFields(rules)) throw badType(`${path}.rules`, rules, 'an object');
  return { size, rules: checkedRules(size, rules) };
}

function readScalars(fields: Fields, ruleSet: RuleSet, path: string): Patch {
  const lastCell = ruleSet.size ** 2 - 1;
  const isCell = (value: unknown) => isUpTo(value, lastCell) && hasCell(ruleSet, value as number);
  const scalars: Record<string, [expected: string, test: (value: unknown) => boolean]> = {
    mode: ['"enter" or "play"', (value) => value === 'enter' || value === 'play'],
    title: ['a string', (value) => typeof value === 'string'],
    seconds: ['a whole number from 0', (value) => isUpTo(value, Number.MAX_SAFE_INTEGER)],
    cursor: [overlaps(ruleSet) ? 'a cell of some grid' : `0 to ${lastCell}`, isCell],
  };
  const present = Object.entries(scalars).filter(([name]) => fields[name] !== undefined);
  for (const [name, [expected, test]] of present) {
    if (!test(fields[name])) throw badType(`${path}.${name}`, fields[name], expected);
  }
  return Object.fromEntries(present.map(([name]) => [name, fields[name]]));
}

function checkCells(
  cells: [number | string, unknown][],
  ruleSet: RuleSet,
  name: LayerName,
  holder: string,
) {
  const [path, largest] = [`${holder}.${name}`, layerLimits(digitCount(ruleSet))[name]];
  for (const [cell, value] of cells) {
    if (!isUpTo(Number(cell), ruleSet.size ** 2 - 1))
      throw badType(`a cell of ${path}`, cell, 'its number');
    if (value !== 0 && !hasCell(ruleSet, Number(cell))) {
      throw badType(`${path}[${cell}]`, value, '0, as the cell lies in no grid');
    }
    if (!isUpTo(value, largest)) throw badType(`${path}[${cell}]`, value, `0 to ${largest}`);
  }
}

/** In the order in which they apply, since each is checked against the size that it leads to. */
function readPatches(state: Fields, start: RuleSet, way: 'undo' | 'redo'): Patch[] {
  const list = state[way] ?? [];
  if (!Array.isArray(list)) throw badType(`state.${way}`, list, 'an array');
  let ruleSet = start;
  const patches = [...list.entries()].reverse().map(([index, fields]) => {
    const patch = readPatch(fields, ruleSet, `state.${way}[${index}]`);
    ruleSet = after(patch, ruleSet);
    return patch;
  });
  return patches.reverse();
}

const after = ({ size, rules }: Patch, before: RuleSet): RuleSet => ({
  size: size ?? before.size,
  rules: rules ?? before.rules,
});

function readPatch(fields: unknown, before: RuleSet, path: string): Patch {
  if (!isFields(fields)) throw badType(path, fields, 'an object');
  const patch: Patch = {};
  if (fields.size !== undefined || fields.rules !== undefined) {
    const { size, rules } = readVariant(fields, before.size, path);
    Object.assign(patch, fields.size === undefined ? { rules } : { size, rules });
  }
  const ruleSet = after(patch, before);
  if (!patch.size && !haveSameLayout(ruleSet, before)) {
    throw badType(`${path}.size`, undefined, 'a size, as the grids change');
  }
  for (const name of LAYERS) {
    const cells = fields[name];
    if (cells === undefined) continue;
    if (!isFields(cells)) throw badType(`${path}.${name}`, cells, 'an object');
    checkCells(Object.entries(cells), ruleSet, name, path);
    patch[name] = { ...cells } as Record<number, number>;
  }
  return { ...patch, ...readScalars(fields, ruleSet, path) };
}
