/** What the rule editor tells a person to do next. */

import { paintOf } from '../model/jigsaw.js';
import type { Position } from '../model/position.js';
import { figureInHand, type Sketch } from '../model/sketch.js';
import { figuresOf } from '../rules/figures.js';
import { isCage, placeOf } from '../rules/kinds.js';
import { firstOf, say, sentences } from '../words.js';

export function adviceFor(sketch: Sketch, position: Position): string {
  const { kind, cells, region, typing, isOpen, isDragging } = sketch;
  if (kind === 'region') {
    if (position.rules.regions) return say('editor-regions-done');
    const count = paintOf(position).filter((it) => it === region).length;
    return say('editor-paint', { region, count, size: position.size });
  }
  const figure = isDragging ? undefined : figureInHand(sketch, position);
  const number = typing?.digits ?? '';
  if (typing && Number(number) !== figure?.value) return say('editor-type-on', { number });
  const typed = typing && firstOf(`rule-${kind}.typed`);
  if (typed) return say(typed, { number });
  if (figure) {
    const alike = figuresOf(position.rules).filter((it) => it.kind === kind && isCage(kind));
    const overlaps = alike.filter((it) => it.cells.some((cell) => cells.includes(cell)))[1];
    const advice = overlaps ? 'editor-overlaps' : firstOf(`rule-${kind}.type`);
    return sentences(advice && say(advice), say('editor-erase'));
  }
  if (isOpen && cells.length === 1) return say(isCage(kind) ? 'editor-next.cage' : 'editor-next');
  return say(firstOf(`rule-${kind}.draw`, `editor-draw.${placeOf(kind)}`, 'editor-draw'));
}
