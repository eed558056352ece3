/** The package `ninefold/element`. Importing it defines `<ninefold-board>`, where there is a DOM. */

import type { Words } from '../message.js';
import { NinefoldBoard } from './board.js';
import { catalogue } from './words.js';

export type { BoardEvents } from './events.js';
export { usePool } from './hints/workers.js';
export type { Mode } from './model/position.js';
export { NinefoldBoard };

/** For the page, and no part of the package's interface: it may change in any release. */
export const _words: Words = catalogue;

declare global {
  interface HTMLElementTagNameMap {
    'ninefold-board': NinefoldBoard;
  }
}

if (globalThis.customElements && !customElements.get('ninefold-board')) {
  customElements.define('ninefold-board', NinefoldBoard);
}
