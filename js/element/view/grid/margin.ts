/** The room round the grid for clues, and the places there that the rule editor offers. */

import { overlaps } from '../../../grids.js';
import type { Margins } from '../../../shapes.js';
import { drawnClues, homeOf, ROOM } from '../../editor/clue-places.js';
import { distance, type Point } from '../../geometry.js';
import type { Position } from '../../model/position.js';
import type { Sketch } from '../../model/sketch.js';
import { figuresOf, isLike } from '../../rules/figures.js';
import { isOutside, isSlanted } from '../../rules/kinds.js';
import { allPosts, headingOf, type Post, pointOf } from '../../rules/outside.js';
import { isClassic, marginsOf } from '../../rules/rule-set.js';
import { svg } from '../dom.js';

const FRAME = 0.7;
/** Overlapping grids draw their own edges, which a zoomed frame would cut. */
const EDGE = 0.1;

/** In cells. The grid and its margins make a square, so that a host's layout need not change. */
export function marginsFor(position: Position, offersRoom: boolean) {
  const least = overlaps(position) ? EDGE : Number(offersRoom) * ROOM;
  const needed: Margins = isClassic(position) ? [0, 0, 0, 0] : marginsOf(position);
  const [top, right, bottom, left] = needed.map((it) => Math.max(it, least)) as Margins;
  const spare = Math.max(top + bottom, left + right);
  return {
    spare,
    top: top + (spare - top - bottom) / 2,
    left: left + (spare - left - right) / 2,
    /** How far the clues reach, without what centres the grid. */
    clues: { top: needed[0], left: needed[3] },
  };
}

/** A faint dot on each place that is free for a clue, and the marks of the one in hand. */
export function postMarks(position: Position, sketch: Sketch | undefined): SVGElement[] {
  if (!sketch || !isOutside(sketch.kind)) return [];
  const { size } = position;
  const { kind, post } = sketch;
  const taken = figuresOf(position).flatMap((it) => (it.post ? [homeOf(it.post, size)] : []));
  const isFree = (point: Point) => taken.every((other) => distance(point, other) > 0.5);
  const free = allPosts(size, isSlanted(kind))
    .map((it) => homeOf(it, size))
    .filter(isFree);
  const dots = svg('path', { class: 'posts', d: free.map((point) => `M${point}h0`).join('') });
  if (!post) return [dots];
  const drawn = drawnClues(kind, position).find(([clue]) => isLike(clue, sketch));
  if (drawn) return [dots, frameAt(drawn[1])];
  // A frame round another's number would claim that clue.
  const home = homeOf(post, size);
  return [dots, ...(isFree(home) ? [frameAt(home)] : []), arrowFrom(post, size)];
}

function frameAt(middle: Point): SVGElement {
  const [x, y] = middle.map((at) => at - FRAME / 2) as Point;
  return svg('rect', { class: 'post', x, y, width: FRAME, height: FRAME, rx: 0.1 });
}

/** It shows which way a clue will look, before the clue has a number. */
function arrowFrom(post: Post, size: number): SVGElement {
  const [down, right] = headingOf(post);
  const degrees = (Math.atan2(down, right) * 180) / Math.PI;
  const transform = `translate(${pointOf(post, size, 0.15)}) rotate(${degrees})`;
  return svg('path', { class: 'post way', d: 'M0 0h.55m-.16-.14.16.14-.16.14', transform });
}
