/** What the rule editor tells a person to do next. */

import { cellName } from '../geometry.js';
import { paintOf } from '../model/jigsaw.js';
import type { Position } from '../model/position.js';
import { figureInHand, type Sketch } from '../model/sketch.js';
import { figuresOf } from '../rules/figures.js';
import { isCage, isScattered, placeOf, takesNumber } from '../rules/kinds.js';
import { firstOf, say, sentences } from '../words.js';
import { isPicked } from './picking.js';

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
  if (isPicked(kind) && cells.length > 0 && !isDragging) {
    const place = `editor-picked.${placeOf(kind)}`;
    const typeIt = firstOf(`rule-${kind}.type`, 'editor-picked');
    const next = figure ? 'editor-erase' : firstOf(place);
    return sentences(sketch.post && whereIs(sketch, position.size), say(typeIt), next && say(next));
  }
  if (figure) {
    const alike = figuresOf(position).filter((it) => it.kind === kind && isCage(kind));
    const overlaps = alike.filter((it) => it.cells.some((cell) => cells.includes(cell)))[1];
    const advice = overlaps ? 'editor-overlaps' : firstOf(`rule-${kind}.type`);
    return sentences(advice && say(advice), say('editor-erase'));
  }
  const takesSum = isCage(kind) && takesNumber(kind);
  if (isOpen && cells.length === 1) return say(takesSum ? 'editor-next.cage' : 'editor-next');
  const place = isScattered(kind) ? 'cell' : placeOf(kind);
  return say(firstOf(`rule-${kind}.draw`, `editor-draw.${place}`, 'editor-draw'));
}

/** The highlight shows it too, but not to a screen reader, and not which end is meant. */
function whereIs({ post, cells }: Sketch, size: number): string {
  const args = { number: (post?.index ?? 0) + 1, cell: cellName(cells[0] ?? 0, size) };
  return say(`editor-post.${post?.direction ?? post?.side}`, args);
}
