/** The room round the grid for clues, and the places there that the rule editor offers. */

import { overlaps } from '../../grids.js';
import type { Margins } from '../../shapes.js';
import { distance, type Point } from '../geometry.js';
import type { Position } from '../model/position.js';
import type { Sketch } from '../model/sketch.js';
import { figuresOf } from '../rules/figures.js';
import { isOutside, isSlanted } from '../rules/kinds.js';
import { allPosts, type Post, pointOf } from '../rules/outside.js';
import { isClassic, marginsOf } from '../rules/rule-set.js';
import { svg } from './dom.js';

/** What src/draw/outside.rs gives one clue. */
const ROOM = 0.85;
/** From this far out, the two slanted clues of one place start at one point. */
const SLANTED = 0.5;
const FRAME = 0.7;
/** Overlapping grids draw their own edges, which a zoomed frame would cut. */
const EDGE = 0.1;

/** In cells. The grid and its margins make a square, so that a host's layout need not change. */
export function marginsFor(position: Position, sketch: Sketch | undefined) {
  const edge = overlaps(position) ? EDGE : 0;
  const least = sketch && isOutside(sketch.kind) ? ROOM : edge;
  const needed: Margins = isClassic(position) ? [0, 0, 0, 0] : marginsOf(position);
  const [top, right, bottom, left] = needed.map((it) => Math.max(it, least)) as Margins;
  const spare = Math.max(top + bottom, left + right);
  return {
    spare,
    top: top + (spare - top - bottom) / 2,
    left: left + (spare - left - right) / 2,
  };
}

/** A faint dot on each place that is free for a clue, and a frame round the one in hand. */
export function postMarks(position: Position, sketch: Sketch | undefined): SVGElement[] {
  if (!sketch || !isOutside(sketch.kind)) return [];
  const middleOf = (post: Post) =>
    pointOf(post, position.size, post.direction ? SLANTED : ROOM / 2);
  const taken = figuresOf(position).flatMap(({ post }) => (post ? [middleOf(post)] : []));
  const free = allPosts(position.size, isSlanted(sketch.kind))
    .map(middleOf)
    .filter((point) => taken.every((other) => distance(point, other) > 0.5));
  const dots = svg('path', { class: 'posts', d: free.map((point) => `M${point}h0`).join('') });
  if (!sketch.post) return [dots];
  const [x, y] = middleOf(sketch.post).map((at) => at - FRAME / 2) as Point;
  return [dots, svg('rect', { class: 'post', x, y, width: FRAME, height: FRAME, rx: 0.1 })];
}
