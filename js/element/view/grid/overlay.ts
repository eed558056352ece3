/** Draws a step's houses and chain arrows over the grid. A cell is one unit wide. */

import { _internal, type Placement, type Step } from '../../../index.js';
import { centreOf, distance, type Point, towards } from '../../geometry.js';
import { digitsIn, type Position } from '../../model/position.js';
import type { Scene } from '../../model/scene.js';
import { housesOf, perRuleSet } from '../../rules/rule-set.js';
import { svg } from '../dom.js';
import { trace } from '../painter.js';
import { type MarkTable, markCentre } from './note-layout.js';

/** A mark or a digit that an arrow starts or ends at. */
interface End {
  centre: Point;
  radius: number;
}

const DIGIT_RADIUS = 0.4;

const outlinesOf = perRuleSet((ruleSet) => _internal.houseOutlines(ruleSet));

export class Overlay {
  private readonly shapes = svg('g');
  private drawn: Scene | undefined;
  readonly root = svg(
    'svg',
    { class: 'overlay', 'aria-hidden': 'true' },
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

  draw(scene: Scene | undefined, position: Position, table: MarkTable): void {
    if (scene === this.drawn) return;
    this.drawn = scene;
    const { size } = position;
    const digits = scene?.digits ?? digitsIn(position);
    const endAt = ({ cell, digit }: Placement): End => {
      const centre = centreOf(cell, size);
      if (digits[cell]) return { centre, radius: DIGIT_RADIUS };
      const [x, y] = markCentre(digit, table);
      return { centre: [centre[0] - 0.5 + x, centre[1] - 0.5 + y], radius: table.width / 2 };
    };
    const outlines = (scene?.houses ? outlinesOf(position) : []).filter((_, at) => {
      const house = housesOf(position)[at];
      return scene?.houses?.some(
        ({ kind, index }) => kind === house?.kind && index === house.index,
      );
    });
    this.root.setAttribute('viewBox', `0 0 ${size} ${size}`);
    this.shapes.replaceChildren(
      ...outlines.map((outline) => trace(outline, { class: 'house' })),
      ...(scene?.step?.links ?? [])
        .filter(hasEnds)
        .map(({ from, to, strong }) => arrow(from.map(endAt), to.map(endAt), strong)),
    );
  }
}

const hasEnds = ({ from, to }: Step['links'][number]) => from.length > 0 && to.length > 0;

/** Joins the nearest marks of two groups. It bends, to keep off the marks in line between them. */
function arrow(from: End[], to: End[], strong: boolean): SVGElement {
  const span = ([a, b]: [End, End]) => distance(a.centre, b.centre);
  const pairs = from.flatMap((a) => to.map((b): [End, End] => [a, b]));
  const ends = pairs.reduce((best, pair) => (span(pair) < span(best) ? pair : best));
  const [{ centre: start }, { centre: end }] = ends;
  const length = distance(start, end) || 1;
  const bend = (length < 0.7 ? 0.3 : Math.min(0.5, 0.14 * length + 0.1)) / length;
  const control: Point = [
    (start[0] + end[0]) / 2 + (end[1] - start[1]) * bend,
    (start[1] + end[1]) / 2 - (end[0] - start[0]) * bend,
  ];
  const [tail, head] = ends.map(({ centre, radius }) => towards(centre, control, radius));
  return svg('path', {
    class: strong ? 'link' : 'link weak',
    d: `M${tail}Q${control} ${head}`,
    'marker-end': 'url(#head)',
  });
}
