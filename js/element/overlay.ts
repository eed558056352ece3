/** Draws a step's houses and chain arrows over the grid. A cell is one unit wide. */

import type { Placement, Step } from '../index.js';
import { svg } from './dom.js';
import { columnOf, houseFrame, rowOf, SIZE } from './geometry.js';
import type { Layer } from './position.js';
import type { Scene } from './scene.js';

type Point = [x: number, y: number, radius?: number];

/** The distance between a cell's marks, as board.css lays them out. */
const MARK_PITCH = 0.3;
const MARK_RADIUS = 0.15;
const DIGIT_RADIUS = 0.4;

export class Overlay {
  private readonly shapes = svg('g');
  private drawn: Scene | undefined;
  readonly root = svg(
    'svg',
    { class: 'overlay', viewBox: `0 0 ${SIZE} ${SIZE}`, 'aria-hidden': 'true' },
    svg(
      'marker',
      {
        id: 'head',
        viewBox: '0 0 8 8',
        refX: 6,
        refY: 4,
        markerWidth: 4.5,
        markerHeight: 4.5,
        orient: 'auto',
      },
      svg('path', { d: 'M0 0 8 4 0 8z' }),
    ),
    this.shapes,
  );

  draw(scene: Scene | undefined, digits: Layer): void {
    if (scene === this.drawn) return;
    this.drawn = scene;
    this.shapes.replaceChildren(
      ...(scene?.houses ?? []).map((house) => svg('rect', { ...houseFrame(house), rx: 0.06 })),
      ...(scene?.step?.links ?? []).filter(hasEnds).map((link) => arrow(link, digits)),
    );
  }
}

const hasEnds = ({ from, to }: Step['links'][number]) => from.length > 0 && to.length > 0;

function markAt({ cell, digit }: Placement, digits: Layer): Point {
  if (digits[cell]) return [columnOf(cell) + 0.5, rowOf(cell) + 0.5, DIGIT_RADIUS];
  return [
    columnOf(cell) + 0.5 + (((digit - 1) % 3) - 1) * MARK_PITCH,
    rowOf(cell) + 0.5 + (Math.floor((digit - 1) / 3) - 1) * MARK_PITCH,
    MARK_RADIUS,
  ];
}

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Joins the nearest marks of two groups. It bends, to keep off the marks in line between them. */
function arrow({ from, to, strong }: Step['links'][number], digits: Layer): SVGElement {
  const pairs = from.flatMap((a) =>
    to.map((b): [Point, Point] => [markAt(a, digits), markAt(b, digits)]),
  );
  const [start, end] = pairs.reduce((best, pair) =>
    distance(pair[0], pair[1]) < distance(best[0], best[1]) ? pair : best,
  );
  const length = distance(start, end) || 1;
  const bend = (length < 0.7 ? 0.3 : Math.min(0.5, 0.14 * length + 0.1)) / length;
  const control: Point = [
    (start[0] + end[0]) / 2 + (end[1] - start[1]) * bend,
    (start[1] + end[1]) / 2 - (end[0] - start[0]) * bend,
  ];
  const [tail, head] = [start, end].map((point) => towards(point, control, point[2] ?? 0));
  return svg('path', {
    class: strong ? 'link' : 'link weak',
    d: `M${tail}Q${control} ${head}`,
    'marker-end': 'url(#head)',
  });
}
