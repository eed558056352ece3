/** Which cells and digits a puzzle has, where its grids may overlap. It needs no engine. */

import type { Rules } from './types.js';

/** The side of the square, and rules that the engine has accepted. */
export interface RuleSet {
  size: number;
  rules: Rules;
}

export type Corner = [row: number, column: number];

/** The side of each of several grids. */
export const GRID_SIZE = 9;

export const SAMURAI: RuleSet = {
  size: 21,
  rules: {
    grids: [
      [0, 0],
      [0, 12],
      [6, 6],
      [12, 0],
      [12, 12],
    ],
  },
};

export const overlaps = ({ rules }: RuleSet) => Boolean(rules.grids?.length);

export const haveSameLayout = (a: RuleSet, b: RuleSet) =>
  a.size === b.size && `${a.rules.grids}` === `${b.rules.grids}`;

export const isSamurai = (ruleSet: RuleSet) => haveSameLayout(ruleSet, SAMURAI);

export const digitCount = (ruleSet: RuleSet) => (overlaps(ruleSet) ? GRID_SIZE : ruleSet.size);

export function isInGrid([top, left]: Corner, cell: number, size: number): boolean {
  const places = [Math.floor(cell / size) - top, (cell % size) - left];
  return places.every((at) => at >= 0 && at < GRID_SIZE);
}

/** Whether a cell of the square is no gap. */
export const hasCell = ({ size, rules }: RuleSet, cell: number) =>
  rules.grids?.some((corner) => isInGrid(corner, cell, size)) ?? true;

/** In reading order, without the gaps. */
export const cellsIn = (ruleSet: RuleSet) =>
  [...Array(ruleSet.size ** 2).keys()].filter((cell) => hasCell(ruleSet, cell));

/** How often each digit occurs in a solution. That is not fixed where boxes overlap in part. */
export function timesOfEachDigit(ruleSet: RuleSet): number | undefined {
  const shifts = new Set(ruleSet.rules.grids?.map(([row, column]) => `${row % 3} ${column % 3}`));
  return shifts.size > 1 ? undefined : cellsIn(ruleSet).length / digitCount(ruleSet);
}
