/** What the rule editor tells a person to do next. */

import { isPair } from '../model/figures.js';
import type { Position } from '../model/position.js';
import { paintOf } from './rule-edits.js';
import { figureInHand, type Sketch, type SketchKind } from './sketch.js';

const HOW_TO_DRAW: Partial<Record<SketchKind, string>> = {
  cage: 'Drag over a cage’s cells, then type its sum.',
  thermo: 'Drag along it from the bulb.',
  arrow: 'Drag along it from the circle.',
  greater: 'Drag from the larger cell to the smaller.',
  even: 'Tap or drag over the cells.',
  odd: 'Tap or drag over the cells.',
};

const WHAT_DIGITS_DO: Partial<Record<SketchKind, string>> = {
  cage: 'Type its sum.',
  arrow: 'Type 2 for a circle of two cells.',
  whisper: 'Type a number for another difference.',
};

export function adviceFor(sketch: Sketch, position: Position): string {
  const { kind, cells, region, typing, isOpen, isDragging } = sketch;
  if (kind === 'region') {
    if (position.rules.regions) return 'The regions are finished. Press Done to type the digits.';
    const count = paintOf(position).filter((it) => it === region).length;
    return `Drag to paint region ${region}. It has ${count} of ${position.size} cells.`;
  }
  const figure = isDragging ? undefined : figureInHand(sketch, position);
  if (typing && Number(typing.digits) !== figure?.value) return `${typing.digits}… Type the rest.`;
  if (typing && kind === 'cage') return `Its sum is ${typing.digits}. Drag over the next cage.`;
  const sharing = position.rules.cages?.filter((it) => it.cells.some((at) => cells.includes(at)));
  if (figure?.kind === 'cage' && sharing?.[1]) return 'It overlaps another cage. Erase removes it.';
  if (figure) return `${WHAT_DIGITS_DO[kind] ?? ''} Erase removes it.`.trim();
  if (isOpen && cells.length === 1) {
    return kind === 'cage' ? 'Tap its next cell, or type its sum.' : 'Tap its next cell.';
  }
  return HOW_TO_DRAW[kind] ?? (isPair(kind) ? 'Drag across its edge.' : 'Drag along it.');
}
