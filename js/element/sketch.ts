/** What the rule editor is about at the moment. All that it has drawn is in the position itself. */

import { type Figure, type FigureKind, figuresOf, haveSameCells } from './figures.js';
import type { Position } from './position.js';
import { paintOf, unevenRegions } from './rule-edits.js';

export type SketchKind = FigureKind | 'region';

export interface Sketch {
  kind: SketchKind;
  /** Those of the figure in hand, in the order drawn, or the one cell that may start a figure. */
  cells: number[];
  /** Whether the pointer is still down, so that the cells are not yet a rule. */
  isDragging?: boolean;
  /** Whether the next tap may add its cell to these. */
  isOpen?: boolean;
  /** The number that is being typed for the figure, and the one that it had. */
  typing?: { digits: string; before: number | undefined };
  /** The region to paint, from 1. */
  region: number;
  /** What the last edit did, or why it was refused. */
  news?: string;
  isRefused?: boolean;
}

export const isArea = (kind: SketchKind): kind is 'region' | 'even' | 'odd' =>
  kind === 'region' || kind === 'even' || kind === 'odd';

export const startSketch = (kind: SketchKind, position: Position): Sketch => ({
  kind,
  cells: [],
  region: regionToPaint(position, 1),
});

/** The rule that lies on the sketch's cells, if there is one. */
export function figureInHand({ kind, cells }: Sketch, { rules }: Position): Figure | undefined {
  return figuresOf(rules).find((it) => it.kind === kind && haveSameCells(it.cells, cells));
}

/** After any change, by the editor or by undo, nothing is in hand and the region is the one touched. */
export function followPosition({ kind, region }: Sketch, before: Position, now: Position): Sketch {
  const [old, paint] = [paintOf(before), paintOf(now)];
  const touched = [now.cursor, ...paint.keys()].find((cell) => paint[cell] !== old[cell]) ?? -1;
  const isSameGrid = before.size === now.size && paint.some(Boolean);
  const wanted = isSameGrid ? paint[touched] || old[touched] || region : 1;
  return { kind, cells: [], region: regionToPaint(now, wanted) };
}

/** This region while it needs cells, and then the first other that does. */
function regionToPaint(position: Position, region: number): number {
  const short = unevenRegions(paintOf(position), position.size)
    .filter(({ count }) => count < position.size)
    .map((it) => it.region);
  return short.includes(region) ? region : (short[0] ?? region);
}
