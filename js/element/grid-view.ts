/** The ARIA grid: draws the cells, and turns the pointer into taps and drags. */

import { cellLooks } from './cell-looks.js';
import type { Controls } from './controls.js';
import { html, setAttributes } from './dom.js';
import type { Game } from './game.js';
import { ALL_CELLS, columnOf, DIGITS, rowOf, SIZE } from './geometry.js';
import { Overlay } from './overlay.js';
import { digitsIn } from './position.js';

/** A drag takes a cell only this near its middle, so that a diagonal skips the cells beside it. */
const DRAG_REACH = 0.4;

export class GridView {
  private readonly cells = ALL_CELLS.map(() => html('div', { role: 'gridcell' }));
  private readonly drawn: string[] = [];
  private readonly overlay = new Overlay();
  private readonly grid = html(
    'div',
    { role: 'grid', 'aria-multiselectable': 'true' },
    ...DIGITS.map((row) =>
      html('div', { role: 'row' }, ...this.cells.slice((row - 1) * SIZE, row * SIZE)),
    ),
  );
  readonly root = html('div', { class: 'frame', part: 'grid' }, this.grid, this.overlay.root);
  private isPressed = false;

  constructor(
    private readonly game: Game,
    controls: Controls,
  ) {
    this.grid.addEventListener('pointerdown', (event) => {
      const cell = this.cellOf(event);
      if (cell < 0 || event.button !== 0 || !event.isPrimary) return;
      this.isPressed = true;
      controls.tap(cell, event.shiftKey || event.ctrlKey || event.metaKey);
      this.focus({ preventScroll: true });
    });
    this.grid.addEventListener('pointermove', (event) => {
      if (event.buttons !== 1) this.isPressed = false;
      const cell = this.isPressed ? this.cellNear(event) : undefined;
      if (cell !== undefined) controls.dragOver(cell);
    });
    // The browser would move the focus back to where the press began.
    this.grid.addEventListener('mousedown', (event) => event.preventDefault());
    // A screen reader clicks without a pointer.
    this.grid.addEventListener('click', (event) => {
      const cell = this.cellOf(event);
      if (cell >= 0 && !this.isPressed && event.detail === 0) controls.tap(cell, false);
      this.isPressed = false;
    });
    this.grid.addEventListener('focusin', (event) => {
      const cell = this.cellOf(event);
      const isKnown =
        cell === game.position.cursor && (game.selection.length > 0 || this.isPressed);
      if (cell >= 0 && !isKnown) game.select([cell]);
    });
    this.grid.addEventListener('animationend', ({ target }) => {
      if (target === this.cells.at(-1)) this.grid.classList.remove('won');
    });
    for (const [cell, node] of this.cells.entries()) {
      node.style.setProperty('--distance', String(rowOf(cell) + columnOf(cell)));
    }
  }

  focus(options?: FocusOptions): void {
    this.cells[this.game.position.cursor]?.focus(options);
  }

  holds(target: unknown): boolean {
    return this.cells.includes(target as HTMLDivElement);
  }

  celebrate(): void {
    this.grid.classList.add('won');
  }

  draw(isReadonly: boolean): void {
    const { position, scene } = this.game;
    const name = position.title ? `Sudoku: ${position.title}` : 'Sudoku';
    setAttributes(this.grid, { 'aria-label': name, 'aria-readonly': isReadonly });
    for (const [cell, look] of cellLooks(this.game).entries()) {
      const node = this.cells[cell] as HTMLElement;
      setAttributes(node, {
        class: look.classes,
        tabindex: cell === position.cursor ? 0 : -1,
        'aria-label': look.label,
        'aria-selected': look.isSelected,
        'aria-readonly': isReadonly || look.isLocked,
        'aria-invalid': look.isInvalid,
      });
      const content = JSON.stringify([look.digit, look.marks]);
      if (this.drawn[cell] === content) continue;
      this.drawn[cell] = content;
      const marks = look.marks.map(({ digit, classes }) =>
        html('i', { class: classes, 'data-digit': digit }, `${digit} `),
      );
      node.replaceChildren(...(look.digit ? [html('span', {}, String(look.digit))] : marks));
    }
    this.overlay.draw(scene, scene?.digits ?? digitsIn(position));
    const { activeElement } = this.root.getRootNode() as ShadowRoot;
    if (this.holds(activeElement)) this.focus({ preventScroll: true });
  }

  private cellOf({ target }: Event): number {
    return this.cells.findIndex((node) => node.contains(target as Node));
  }

  private cellNear({ clientX, clientY }: PointerEvent): number | undefined {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    const column = ((clientX - left) / width) * SIZE;
    const row = ((clientY - top) / height) * SIZE;
    const isNear = (at: number) => at >= 0 && at < SIZE && Math.abs((at % 1) - 0.5) < DRAG_REACH;
    return isNear(row) && isNear(column) ? Math.floor(row) * SIZE + Math.floor(column) : undefined;
  }
}
