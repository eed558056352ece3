/** What the rule editor tells a person to do next. */

import { cellName, symbolOf } from '../geometry.js';
import { paintOf } from '../model/jigsaw.js';
import type { Position } from '../model/position.js';
import { digitsInHand, figureInHand, type Sketch } from '../model/sketch.js';
import { figuresOf } from '../rules/figures.js';
import {
  isCage,
  isDirected,
  isOnCorner,
  isScattered,
  isSign,
  numberedKind,
  placeOf,
  takesNumber,
} from '../rules/kinds.js';
import { firstOf, say, sentences } from '../words.js';
import { isSet, twinOf } from './clue-places.js';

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
  if (isOnCorner(kind) && cells.length > 0 && !isDragging) return cornerAdvice(sketch, position);
  if (sketch.post) return clueAdvice(sketch, position);
  if (figure) {
    const alike = figuresOf(position).filter((it) => it.kind === kind && isCage(kind));
    const overlaps = alike.filter((it) => it.cells.some((cell) => cells.includes(cell)))[1];
    const advice = overlaps ? 'editor-overlaps' : firstOf(`rule-${numberedKind(kind)}.type`);
    return sentences(
      advice && say(advice),
      isDirected(kind) && say('editor-turn'),
      say('editor-erase'),
    );
  }
  const takesSum = isCage(kind) && takesNumber(kind);
  if (isOpen && isSign(kind)) return say('editor-next.edge');
  if (isOpen && cells.length === 1) return say(takesSum ? 'editor-next.cage' : 'editor-next');
  const place = isScattered(kind) ? 'cell' : placeOf(kind);
  return say(firstOf(`rule-${kind}.draw`, `editor-draw.${place}`, 'editor-draw'));
}

function cornerAdvice(sketch: Sketch, position: Position): string {
  const digits = digitsInHand(sketch, position);
  const last = digits.at(-1);
  if (!last) return say('editor-corner');
  const hasRoom = digits.length < sketch.cells.length;
  const erase = say('editor-corner.erase', { digit: symbolOf(last) });
  return sentences(hasRoom && say('editor-corner.more'), erase);
}

/** It must fit two lines on a phone, so a clue that is set and can turn leaves out where it is. */
function clueAdvice(sketch: Sketch, position: Position): string {
  const [where, typeIt] = [whereIs(sketch, position.size), say(`rule-${sketch.kind}.type`)];
  const twin = twinOf(sketch, position.size);
  const isPlaced = isSet(sketch, position);
  if (twin && isSet(twin, position)) {
    return sentences(where, say(isPlaced ? 'editor-twin.other' : 'editor-twin.second'));
  }
  if (twin && isPlaced) return say('editor-twin');
  return sentences(where, typeIt, twin ? say('editor-turn') : isPlaced && say('editor-erase'));
}

/** The highlight shows it too, but not to a screen reader, and not which end is meant. */
function whereIs({ post, cells }: Sketch, size: number): string {
  const args = { number: (post?.index ?? 0) + 1, cell: cellName(cells[0] ?? 0, size) };
  return say(`editor-post.${post?.direction ?? post?.side}`, args);
}
