/** Writes a cell's digit or its notes. */

import { symbolOf } from '../../geometry.js';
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

const contents = new WeakMap<HTMLElement, string>();

const isEnlarged = ({ isMarked, isStudied }: CellLook, table: MarkTable) =>
  isMarked || (isStudied && isCramped(table));

/** Those of its marks, and then those of its corner notes. */
export function notePlaces(look: CellLook, table: MarkTable): NotePlace[] {
  const { marks, corners, hasSum } = look;
  if (corners) return crowdedPlaces(marks.length, corners.length, table);
  if (isEnlarged(look, table)) return enlargedPlaces(marks.length, table, hasSum);
  const digits = marks.map(({ digit }) => digit);
  return tablePlaces(digits, table);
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
