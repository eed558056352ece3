/** The ARIA grid: draws the cells, with the rules under their digits and a step over them. */

import { hasCell, overlaps } from '../../../grids.js';
import { columnOf, range, rowOf, symbolOf } from '../../geometry.js';
import type { Game } from '../../model/game.js';
import { isOutside } from '../../rules/kinds.js';
import { hasCages } from '../../rules/rule-set.js';
import { say } from '../../words.js';
import type { Controls } from '../controls.js';
import { html, setAttributes, setVariables } from '../dom.js';
import { type CellLook, cellLooks } from './cell-looks.js';
import { watchPointer } from './grid-pointer.js';
import { marginsFor } from './margin.js';
import {
  crowdedPlaces,
  type MarkTable,
  markCentre,
  markTable,
  type NotePlace,
} from './note-layout.js';
import { Overlay } from './overlay.js';
import { RuleArt } from './rule-art.js';
import { Zoom } from './zoom.js';

export class GridView {
  private cells: HTMLElement[] = [];
  private drawn: string[] = [];
  /** Room for clues stays until the editor closes, so that a change of tool moves no cell. */
  private offersRoom = false;
  private readonly contents = new WeakMap<HTMLElement, string>();
  private readonly art = new RuleArt();
  private readonly overlay = new Overlay();
  private readonly grid = html('div', { role: 'grid', 'aria-multiselectable': 'true' });
  private readonly margin = html('div', { class: 'margin' });
  private readonly sheet = html(
    'div',
    { class: 'sheet' },
    this.margin,
    this.grid,
    this.art.root,
    this.overlay.root,
  );
  readonly root = html('div', { class: 'frame', part: 'grid' }, this.sheet);
  readonly zoom: Zoom;

  constructor(
    private readonly game: Game,
    controls: Controls,
  ) {
    this.zoom = new Zoom(game, this.root, this.grid);
    watchPointer(this.sheet, this.grid, game, controls, this);
    this.grid.addEventListener('animationend', ({ target }) => {
      if (target === this.cells.at(-1)) this.grid.classList.remove('won');
    });
  }

  focus(options?: FocusOptions): void {
    this.cells[this.game.position.cursor]?.focus(options);
  }

  holds(target: unknown): boolean {
    return this.cells.includes(target as HTMLElement);
  }

  cellOf({ target }: Event): number {
    return this.cells.findIndex((node) => node.contains(target as Node));
  }

  celebrate(): void {
    this.grid.classList.add('won');
  }

  draw(isReadonly: boolean, isOnPaper: boolean): void {
    const { position, sketch, isZoomed } = this.game;
    const scene = isOnPaper ? undefined : this.game.scene;
    const { size, title } = position;
    const hadFocus = this.holds((this.root.getRootNode() as ShadowRoot).activeElement);
    if (this.cells.length !== size * size) this.build(size);
    const name = title ? say('grid-name.titled', { title }) : say('grid-name');
    setAttributes(this.grid, { 'aria-label': name, 'aria-readonly': isReadonly });
    const table = markTable(position);
    setVariables(this.sheet, { size, 'mark-width': table.width, 'mark-height': table.height });
    this.root.classList.toggle('caged', hasCages(position));
    this.offersRoom = sketch !== undefined && (this.offersRoom || isOutside(sketch.kind));
    const { spare, top, left } = marginsFor(position, this.offersRoom);
    setVariables(this.sheet, { spare, 'margin-top': top, 'margin-left': left });
    this.root.classList.toggle('margined', spare > 0);
    this.root.classList.toggle('posting', isOutside(sketch?.kind ?? ''));
    this.root.classList.toggle('zoomed', isZoomed);
    this.root.classList.toggle('overlapping', overlaps(position));
    for (const [cell, look] of cellLooks(this.game, scene).entries()) {
      const node = this.cells[cell] as HTMLElement;
      const classes = hasCell(position, cell) ? look.classes : 'gap';
      const key = JSON.stringify([look, classes, table, isReadonly, cell === position.cursor]);
      if (this.drawn[cell] === key) continue;
      this.drawn[cell] = key;
      setAttributes(node, {
        class: classes,
        tabindex: cell === position.cursor ? 0 : -1,
        'aria-label': look.label,
        'aria-selected': look.isSelected,
        'aria-readonly': isReadonly || look.isLocked,
        'aria-invalid': look.isInvalid,
      });
      this.fill(node, look, table);
    }
    this.art.draw(position, sketch);
    this.overlay.draw(scene, position, table);
    if (hadFocus) this.focus({ preventScroll: true });
    this.zoom.follow(this.cells);
  }

  private build(size: number): void {
    this.drawn = [];
    this.cells = range(size * size).map((cell) => {
      const node = html('div', { role: 'gridcell' });
      setVariables(node, { distance: (rowOf(cell, size) + columnOf(cell, size)) / size });
      return node;
    });
    const row = (at: number) => this.cells.slice(at * size, (at + 1) * size);
    this.grid.replaceChildren(...range(size).map((at) => html('div', { role: 'row' }, ...row(at))));
  }

  /** Nodes are replaced only when they must be: a large grid may have 15,000 marks. */
  private fill(node: HTMLElement, { digit, marks, corners }: CellLook, table: MarkTable): void {
    const notes = [...marks, ...(corners ?? [])];
    const content = [
      digit,
      table.top,
      table.width,
      corners?.length,
      ...notes.map((it) => it.digit),
    ].join();
    if (this.contents.get(node) !== content) {
      this.contents.set(node, content);
      const places = corners && crowdedPlaces(marks.length, corners.length, table);
      const nodes = notes.map((note, at) => {
        const symbol = symbolOf(note.digit);
        // The style sheet writes a corner note, so that the cell's text is a part of its name.
        const text = at < marks.length ? `${symbol} ` : '';
        const node = html('i', { 'data-digit': note.digit, 'data-symbol': symbol }, text);
        return placed(node, places?.[at] ?? { centre: markCentre(note.digit, table) }, table);
      });
      node.replaceChildren(...(digit ? [html('span', {}, symbolOf(digit))] : nodes));
    }
    for (const [at, { classes }] of notes.entries()) {
      setAttributes(node.children[at] as Element, { class: classes });
    }
  }
}

function placed(node: HTMLElement, { centre: [x, y], scale }: NotePlace, table: MarkTable) {
  if (scale) node.style.scale = scale.toFixed(2);
  node.toggleAttribute('data-crowded', scale !== undefined);
  const gaps = [
    y - table.height / 2,
    1 - x - table.width / 2,
    1 - y - table.height / 2,
    x - table.width / 2,
  ];
  node.style.inset = gaps.map((gap) => `${(gap * 100).toFixed(1)}%`).join(' ');
  return node;
}
