/** What every part of the page uses: the board, the workers, and a few ways to build DOM. */

import { createPool, type ErrorCode, SudokuError } from 'ninefold';
import { type NinefoldBoard, usePool } from 'ninefold/element';

/** The name of `ninefold/worker` in the site. The build fills it in. */
declare const WORKER_FILE: string;

export const byId = <Found = HTMLElement>(id: string) => document.getElementById(id) as Found;

export const board = byId<NinefoldBoard>('board');

/** Two, so that a slow rating never holds up a hint. */
export const pool = createPool({ workers: 2, createWorker: () => new Worker(WORKER_FILE) });
usePool(pool);

export const NO_GIVENS = new Uint8Array(81);

export const countFilled = (cells: ArrayLike<number>) => Array.from(cells).filter(Boolean).length;
export const hasCode = (error: unknown, code: ErrorCode) =>
  error instanceof SudokuError && error.code === code;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...content: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  node.append(...content);
  return node;
}

export function button(label: Node | string, run: () => void): HTMLButtonElement {
  const node = Object.assign(element('button', label), { type: 'button' });
  node.addEventListener('click', run);
  return node;
}

/** Refills a part of the page. If that removes the focused button, the grid takes the focus. */
export function refill(parent: Element, ...content: (Node | string)[]): void {
  const hadFocus = parent.contains(document.activeElement);
  parent.replaceChildren(...content);
  if (hadFocus) focusBoard();
}

export const focusBoard = () => board.focus({ preventScroll: true });

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(element('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
