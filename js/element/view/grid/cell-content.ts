/** Writes a cell's digit or its notes, and says where each stands. */

import type { Placement } from '../../../index.js';
import { centreOf, type Point, symbolOf } from '../../geometry.js';
import { hasCages, type RuleSet } from '../../rules/rule-set.js';
import { html, setAttributes } from '../dom.js';
import type { CellLook } from './cell-looks.js';
import {
  crowdedPlaces,
  enlargedPlaces,
  isCramped,
  type MarkTable,
  type NotePlace,
  tablePlaces,
} from './note-layout.js';

/** Where a note or a digit is written on the grid. */
export interface Spot {
  centre: Point;
  radius: number;
}

/** The spots of what fills a cell. In a cage, a digit is smaller and lower, to miss the sum. */
const DIGIT: Spot = { centre: [0.5, 0.5], radius: 0.37 };
const CAGED_DIGIT: Spot = { centre: [0.5, 0.545], radius: 0.29 };
const CROSS: Spot = { centre: [0.5, 0.5], radius: 0.2 };

const contents = new WeakMap<HTMLElement, string>();

const isEnlarged = ({ isMarked, isStudied }: CellLook, table: MarkTable) =>
  isMarked || (isStudied && isCramped(table));

/** Those of its marks, and then those of its corner notes. */
function notePlaces(look: CellLook, table: MarkTable): NotePlace[] {
  const { marks, corners, hasSum } = look;
  if (corners) return crowdedPlaces(marks.length, corners.length, table);
  if (isEnlarged(look, table)) return enlargedPlaces(marks.length, table, hasSum);
  const digits = marks.map(({ digit }) => digit);
  return tablePlaces(digits, table);
}

export function spotOf(
  { cell, digit }: Placement,
  look: CellLook,
  table: MarkTable,
  ruleSet: RuleSet,
): Spot {
  const note = notePlaces(look, table)[look.marks.findIndex((it) => it.digit === digit)];
  const whole = hasCages(ruleSet) ? CAGED_DIGIT : DIGIT;
  const { centre, radius } = note ?? (look.digit ? whole : CROSS);
  const [x, y] = centreOf(cell, ruleSet.size);
  return { centre: [x - 0.5 + centre[0], y - 0.5 + centre[1]], radius };
}

/** Nodes are replaced only when they must be: a large grid may have 15,000 marks. */
export function fillCell(node: HTMLElement, look: CellLook, table: MarkTable): void {
  const { digit, marks, corners } = look;
  const notes = [...marks, ...(corners ?? [])];
  const layout = [table.top, table.width, corners?.length, isEnlarged(look, table)];
  const content = [digit, ...layout, ...notes.map((it) => it.digit)].join();
  if (contents.get(node) !== content) {
    contents.set(node, content);
    const places = notePlaces(look, table);
    const nodes = notes.map((note, at) => {
      const symbol = symbolOf(note.digit);
      // The style sheet writes a corner note, so that the cell's text is a part of its name.
      const text = at < marks.length ? `${symbol} ` : '';
      const node = html('i', { 'data-digit': note.digit, 'data-symbol': symbol }, text);
      node.toggleAttribute('data-crowded', corners !== undefined);
      return placed(node, places[at] as NotePlace, table);
    });
    node.replaceChildren(...(digit ? [html('span', {}, symbolOf(digit))] : nodes));
  }
  for (const [at, { classes }] of notes.entries()) {
    setAttributes(node.children[at] as Element, { class: classes });
  }
}

function placed(node: HTMLElement, { centre: [x, y], scale }: NotePlace, table: MarkTable) {
  if (scale) node.style.scale = scale.toFixed(2);
  const gaps = [
    y - table.height / 2,
    1 - x - table.width / 2,
    1 - y - table.height / 2,
    x - table.width / 2,
  ];
  node.style.inset = gaps.map((gap) => `${(gap * 100).toFixed(1)}%`).join(' ');
  return node;
}
