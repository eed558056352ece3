/** What the board shows over the position for a while: a hint, a step of a walk, or a message. */

import type { Step } from '../../index.js';
import { say } from '../words.js';
import type { Layer } from './layers.js';

export interface Action {
  label: string;
  /** Absent while the action is unavailable. */
  run: (() => void) | undefined;
  isMain?: boolean;
  /** Drawn in place of the label. */
  sign?: string;
}

export function closing(game: { dismiss(): void }): Action {
  return { label: say('message-close'), sign: '×', run: () => game.dismiss() };
}

export interface Scene {
  heading?: string;
  text: string;
  actions?: Action[];
  houses?: Step['houses'];
  cells?: readonly number[];
  /** Drawn in full: what it places, what it removes, and its links. */
  step?: Step | undefined;
  /** These stand in for the position's own. */
  digits?: Layer;
  marks?: Layer | undefined;
  walk?: { index: number; last: number; go(index: number): void };
}
