/** A board's rules: checked by the engine, and kept in one plain form. */

import { isList, isObject } from '../../errors.js';
import type { Corner, RuleSet } from '../../grids.js';
import { _internal, conflicts, type House, houses, type Rules } from '../../index.js';
import { boxShapes, CLASSIC_SIZE, cellAt } from '../geometry.js';
import { type Figure, figuresOf, listed, listsOf, settingOf } from './figures.js';
import { SWITCHES, WRITTEN } from './kinds.js';

export type { RuleSet };

export const isClassic = ({ size, rules }: RuleSet) =>
  size === CLASSIC_SIZE && Object.keys(rules).length === 0;

export const haveSameRules = (a: RuleSet, b: RuleSet) =>
  a.size === b.size && (a.rules === b.rules || JSON.stringify(a.rules) === JSON.stringify(b.rules));

/** A copy as JSON would hold it, without whatever changes nothing. It throws the engine's error. */
export function checkedRules(size: number, rules: Rules): Rules {
  conflicts({ grid: new Uint8Array(size * size), rules });
  return withFigures({ size, rules }, figuresOf({ size, rules }));
}

/** The same rules for the whole grid, and the same written ones, with other figures. */
export function withFigures({ size, rules }: RuleSet, figures: readonly Figure[]): Rules {
  const { box, regions, grids } = rules;
  const kept: Rules = {};
  // One grid that fills the square is a classic puzzle.
  if (grids?.length && size > CLASSIC_SIZE) kept.grids = inReadingOrder(grids);
  if (box === false && !regions) kept.box = false;
  if (box && !kept.grids && box[0] !== boxShapes(size)[0]?.[0]) kept.box = [box[0], box[1]];
  if (regions) kept.regions = Array.from(regions);
  for (const { key } of SWITCHES) {
    if (settingOf(rules, key)) Object.assign(kept, { [key]: settingOf(rules, key) });
  }
  const written = WRITTEN.map(({ key }) => [
    key,
    listed(settingOf(rules, key)).map(plainCopy),
  ]).filter(([, items]) => items?.length);
  return { ...kept, ...listsOf(figures), ...Object.fromEntries(written) };
}

const inReadingOrder = (grids: ArrayLike<Corner>) =>
  Array.from(grids, (it): Corner => [it[0], it[1]]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);

/** With arrays for typed arrays, and without the members that have no value. */
function plainCopy(value: unknown): unknown {
  if (isList(value)) return Array.from(value, plainCopy);
  if (!isObject(value)) return value;
  const members = Object.entries(value).filter(([, member]) => member != null);
  return Object.fromEntries(members.map(([key, member]) => [key, plainCopy(member)]));
}

/** Works something out once for each set of rules, which are never changed in place. */
export function perRuleSet<Result>(work: (ruleSet: RuleSet) => Result) {
  const known = new WeakMap<Rules, [size: number, result: Result]>();
  return ({ size, rules }: RuleSet): Result => {
    if (known.get(rules)?.[0] !== size) known.set(rules, [size, work({ size, rules })]);
    return known.get(rules)?.[1] as Result;
  };
}

export const housesOf = perRuleSet(({ size, rules }) =>
  houses({ grid: new Uint8Array(size * size), rules }),
);

/** The whole house, for what a step calls it. */
export const findHouse = (ruleSet: RuleSet, { kind, index }: Pick<House, 'kind' | 'index'>) =>
  housesOf(ruleSet).find((house) => house.kind === kind && house.index === index);

export const cellsOfHouses = (ruleSet: RuleSet, houses: Pick<House, 'kind' | 'index'>[]) =>
  houses.flatMap((house) => findHouse(ruleSet, house)?.cells ?? []);

/** The boxes, or the regions that replace them. */
export const blocksOf = (ruleSet: RuleSet) =>
  housesOf(ruleSet).filter(({ kind }) => kind === 'box' || kind === 'region');

/** The cells that may not repeat this one's digit. */
export const peersOf = (ruleSet: RuleSet, cell: number) => _internal.peers(ruleSet, cell);

export const shapesOf = perRuleSet((ruleSet) => _internal.shapes(ruleSet));

export const marginsOf = perRuleSet((ruleSet) => _internal.margins(ruleSet));

export const hasWrittenRules = (rules: Rules) => WRITTEN.some(({ key }) => settingOf(rules, key));

export const writtenItemsOf = perRuleSet((ruleSet) =>
  hasWrittenRules(ruleSet.rules) ? _internal.writtenItems(ruleSet) : [],
);

/** Whether any cell has a cage's line in it, of which its notes must keep clear. */
export const hasCages = perRuleSet(
  (ruleSet) =>
    !isClassic(ruleSet) && shapesOf(ruleSet).some(({ role }) => role.endsWith('depth-0')),
);

/** The cells that have a cage's sum in their corner. */
export const cellsWithSums = perRuleSet((ruleSet) =>
  (hasCages(ruleSet) ? shapesOf(ruleSet) : []).flatMap(({ role, form }) =>
    role.startsWith('sum') && 'text' in form ? [cellAt(form.text[0], ruleSet.size)] : [],
  ),
);
