/**
 * Where notes stand within a cell. Marks alone each have a fixed place in a table. On a grid that
 * has corner notes too, the marks draw together in the centre, so that the two can be told apart.
 * The notes that a step is about leave the table, and grow to fill their cell.
 */

import { digitCount, type RuleSet } from '../../../grids.js';
import type { Place } from '../../../rule-forms.js';
import { centreOf, type Point, range } from '../../geometry.js';
import { settingOf } from '../../rules/figures.js';
import { KINDS } from '../../rules/kinds.js';
import { hasCages } from '../../rules/rule-set.js';

/** A written digit is this much narrower than its place in the table. */
const DIGIT_WIDTH = 0.6;

/** In shares of a cell. On a phone, a note in a lower place than this is hard to read. */
const LEAST_ROOMY_HEIGHT = 0.28;
const LARGEST_NOTE = 0.38;
const WIDEST_APART = 0.46;
const SIDE_OVERLAP = 1.15;
const DIGIT_IN_BADGE = 0.88;
/** A note's font may be this much higher than its place, as board.css has it. */
const LINE_OVERLAP = 1.1;

/** From this far in, the outermost marks miss a circle on a corner, or a sign on an edge. */
const CLEARANCES: Partial<Record<Place, number>> = { corner: 0.18, edge: 0.14 };

/**
 * The table of a cell's marks, in shares of the cell. It keeps clear of a cage's line and sum, and of
 * whatever stands on corners and edges.
 */
export function markTable(ruleSet: RuleSet) {
  const size = digitCount(ruleSet);
  const columns = Math.ceil(Math.sqrt(size));
  const rows = Math.ceil(size / columns);
  const inUse = KINDS.filter(({ rule }) => settingOf(ruleSet.rules, rule.key));
  const least = Math.max(0.05, ...inUse.map(({ place }) => CLEARANCES[place] ?? 0));
  const gaps = hasCages(ruleSet) ? [0.13, 0.28, 0.09].map((gap) => Math.max(gap, least)) : [];
  const [left = least, top = least, bottom = least] = gaps;
  const [width, height] = [(1 - 2 * left) / columns, (1 - top - bottom) / rows];
  return { columns, rows, left, top, width, height, clearance: least };
}

export type MarkTable = ReturnType<typeof markTable>;

/** The middle of a digit's mark, from its cell's corner. */
function markCentre(digit: number, { columns, left, top, width, height }: MarkTable): Point {
  const [x, y] = centreOf(digit - 1, columns);
  return [left + x * width, top + y * height];
}

export interface NotePlace {
  centre: Point;
  /** Of the room that it has to itself. */
  radius: number;
  /** Absent in the table. */
  scale?: number;
}

export const tablePlaces = (digits: number[], table: MarkTable): NotePlace[] =>
  digits.map((digit) => ({
    centre: markCentre(digit, table),
    radius: Math.min(table.width, table.height) / 2,
  }));

export const isCramped = ({ height }: MarkTable) => height < LEAST_ROOMY_HEIGHT;

/** In rows, as large as so many can be. They keep clear of a cage's sum, if the cell has one. */
export function enlargedPlaces(count: number, table: MarkTable, hasSum: boolean): NotePlace[] {
  const edge = table.clearance;
  const top = hasSum ? table.top : edge;
  const [width, height] = [1 - 2 * edge, 1 - top - edge];
  // A digit is narrow, so its badge may lap over those beside it.
  const sizeIn = (rows: number) =>
    Math.min(LARGEST_NOTE, height / rows, (SIDE_OVERLAP * width) / Math.ceil(count / rows));
  const rows = range(table.rows, 1).reduce((a, b) => (sizeIn(b) > sizeIn(a) ? b : a));
  const [size, columns] = [sizeIn(rows), Math.ceil(count / rows)];
  const across = Math.min(WIDEST_APART, width / columns);
  const font = Math.min(table.width, table.height * LINE_OVERLAP);
  const scale = Math.max(1, (DIGIT_IN_BADGE * size) / font);
  return range(count).map((at) => {
    const [column, row] = centreOf(at, columns);
    const x = 0.5 + (column - columns / 2) * across;
    return { centre: [x, top + height / 2 + (row - rows / 2) * size], radius: size / 2, scale };
  });
}

/** The places of so many marks in the centre, and then those of so many corner notes. */
export function crowdedPlaces(marks: number, corners: number, table: MarkTable): NotePlace[] {
  const [fullWidth, fullHeight] = [table.columns * table.width, table.rows * table.height];
  const digitWidth = table.width * DIGIT_WIDTH;
  const centreRows = shares(marks, Math.ceil(marks / Math.floor(fullWidth / digitWidth + 0.01)));
  const rowHeight = Math.min(table.height, fullHeight / (centreRows.length + (corners ? 2 : 0)));
  const middle = table.top + fullHeight / 2;
  const [scale, radius] = [rowHeight / table.height, rowHeight / 2];

  const inCentre = centreRows.flatMap((count, row) => {
    const y = middle + (row - (centreRows.length - 1) / 2) * rowHeight;
    return range(count).map((at): NotePlace => {
      return { centre: [0.5 + (at - (count - 1) / 2) * digitWidth * scale, y], radius, scale };
    });
  });
  const inCorners = shares(corners, corners > 2 ? 2 : 1).flatMap((count, row) => {
    const y = middle + (row - 0.5) * (fullHeight - rowHeight);
    const gap = (fullWidth - table.width) / Math.max(1, count - 1);
    return range(count).map((at): NotePlace => {
      const x = table.left + table.width / 2 + at * gap;
      return { centre: [x, y], radius, scale: Math.min(scale, gap / digitWidth) };
    });
  });
  return [...inCentre, ...inCorners];
}

/** Shares a number out over rows, the larger shares first. */
const shares = (count: number, rows: number) =>
  range(rows).map((row) => Math.ceil((count - row) / rows));
