/** Turns the pointer on the grid into taps and drags. */

import { cellAt, centreOf, distance, type Point, towards } from '../../geometry.js';
import type { Game } from '../../model/game.js';
import { isOutside } from '../../rules/kinds.js';
import type { Controls } from '../controls.js';
import type { Zoom } from './zoom.js';

/** A drag takes a cell only this near its middle, so that a diagonal skips the cells beside it. */
const DRAG_REACH = 0.45;
/** A quick drag is followed in steps of this many cells, so that it misses none. */
const DRAG_STEP = 0.2;

/** `sheet` holds the grid and its margin. */
export function watchPointer(
  sheet: HTMLElement,
  grid: HTMLElement,
  game: Game,
  controls: Controls,
  view: { cellOf(event: Event): number; focus(options: FocusOptions): void; zoom: Zoom },
): void {
  /** Where the pressed pointer was last. */
  let last: Point | undefined;
  let press: 'tapped' | 'may scroll' | 'zooms' | undefined;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = grid.getBoundingClientRect();
    const { size } = game.position;
    return [((clientX - left) / width) * size, ((clientY - top) / height) * size];
  }

  /** While clues are being set, a place in the margin stands for the cell that is next to it. */
  function cellOf(event: MouseEvent): number {
    const cell = view.cellOf(event);
    if (cell >= 0 || !isOutside(game.sketch?.kind ?? '')) return cell;
    const { size } = game.position;
    const [column = 0, row = 0] = pointOf(event).map((at) =>
      Math.max(0, Math.min(size - 1, Math.floor(at))),
    );
    return row * size + column;
  }

  function dragTo(point: Point): void {
    const { size } = game.position;
    if (point.some((at) => at < 0 || at >= size)) return;
    const cell = cellAt(point, size);
    if (distance(point, centreOf(cell, size)) < DRAG_REACH) controls.dragOver(cell);
  }

  function release({ type }: PointerEvent): void {
    if (last) controls.release(type === 'pointercancel');
    last = undefined;
  }

  sheet.addEventListener('pointerdown', (event) => {
    const cell = cellOf(event);
    press = game.isZoomed && event.pointerType === 'touch' ? 'may scroll' : 'tapped';
    if (event.pointerType === 'touch' && view.zoom.isTooFine) press = 'zooms';
    if (cell < 0 || event.button !== 0 || !event.isPrimary || press !== 'tapped') return;
    last = pointOf(event);
    controls.tap(cell, event.shiftKey || event.ctrlKey || event.metaKey, last);
    view.focus({ preventScroll: true });
    grid.ownerDocument.addEventListener('pointerup', release, { once: true });
  });
  sheet.addEventListener('pointermove', (event) => {
    if (event.buttons !== 1) release(event);
    if (!last || !event.isPrimary) return;
    const [from, to] = [last, pointOf(event)];
    for (let gone = DRAG_STEP; gone < distance(from, to); gone += DRAG_STEP) {
      dragTo(towards(from, to, gone));
    }
    dragTo(to);
    last = to;
  });
  // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
  const claim = (event: TouchEvent) => {
    const mayScroll = grid.getAttribute('aria-readonly') === 'true';
    const isDrag = last && event.touches.length === 1 && !mayScroll;
    if (isDrag && event.cancelable) event.preventDefault();
  };
  sheet.addEventListener('touchmove', claim, { passive: false });
  sheet.addEventListener('pointercancel', release);
  // The browser would move the focus back to where the press began.
  sheet.addEventListener('mousedown', (event) => event.preventDefault());
  sheet.addEventListener('click', (event) => {
    const cell = cellOf(event);
    // A screen reader clicks without a pointer.
    const isTap = press === 'may scroll' || (!press && event.detail === 0);
    if (press === 'zooms' && cell >= 0) controls.zoomTo(cell);
    press = undefined;
    if (cell < 0 || !isTap || controls.zoomOutByTap()) return;
    controls.tap(cell, false, event.detail > 0 ? pointOf(event) : undefined);
    controls.release();
  });
  grid.addEventListener('focusin', (event) => {
    const cell = view.cellOf(event);
    const isKnown = cell === game.position.cursor && (game.selection.length > 0 || last);
    if (cell >= 0 && !isKnown) game.select([cell]);
  });
}
