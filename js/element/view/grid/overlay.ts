/** Draws a scene between the rules and the digits: houses, arrows and badges. A cell is one unit. */

import { _internal, type Placement } from '../../../index.js';
import { distance, type Point, towards } from '../../geometry.js';
import type { Drawing, Link } from '../../hints/drawing.js';
import { findHouse, housesOf, perRuleSet, type RuleSet } from '../../rules/rule-set.js';
import { svg } from '../dom.js';
import { trace } from '../painter.js';
import { areaShapes, outline } from './areas.js';
import { badge } from './badges.js';
import type { Spot } from './cell-content.js';

type SpotOf = (placement: Placement) => Spot;

const HEAD_LENGTH = 0.15;
const POINTED_INSET = 0.03;

const outlinesOf = perRuleSet((ruleSet) => _internal.houseOutlines(ruleSet));

export class Overlay {
  readonly areas = svg('svg', { class: 'overlay', 'aria-hidden': 'true' });
  readonly root = svg('svg', { class: 'overlay', 'aria-hidden': 'true' });

  draw(
    { houses, areas, links, marks }: Drawing,
    pointed: readonly number[],
    ruleSet: RuleSet,
    spotOf: SpotOf,
  ): void {
    const { size } = ruleSet;
    for (const layer of [this.areas, this.root]) {
      layer.setAttribute('viewBox', `0 0 ${size} ${size}`);
    }
    const outlines = houses.flatMap((house) => {
      const whole = findHouse(ruleSet, house);
      return (whole && outlinesOf(ruleSet)[housesOf(ruleSet).indexOf(whole)]) ?? [];
    });
    const frame = svg('path', { class: 'pointed-frame', d: outline(pointed, size, POINTED_INSET) });
    this.areas.replaceChildren(...areaShapes(areas, size));
    this.root.replaceChildren(
      ...outlines.map((form) => trace(form, { class: 'house' })),
      ...(pointed.length > 0 ? [frame] : []),
      ...links.filter(hasEnds).map((it) => link(it, spotOf, size)),
      ...marks.map((mark) => badge(mark.role, spotOf(mark).centre, spotOf(mark).radius)),
    );
  }
}

const hasEnds = ({ from, to }: Link) => from.length > 0 && to.length > 0;

/**
 * Joins the nearest notes of two groups, or runs past all the places that a digit blocks. It bends,
 * to keep off what is written in line between them.
 */
function link({ from, to, strong, blocks, isPast }: Link, spotOf: SpotOf, size: number) {
  const span = ([a, b]: [Spot, Spot]) => distance(a.centre, b.centre);
  const pairs = from.flatMap((a) => to.map((b): [Spot, Spot] => [spotOf(a), spotOf(b)]));
  pairs.sort((a, b) => span(a) - span(b));
  const [start, end] = pairs.at(blocks ? -1 : 0) as [Spot, Spot];
  const [[fromX, fromY], [toX, toY]] = [start.centre, end.centre];
  const length = span([start, end]) || 1;
  const bend = (length < 0.7 ? 0.55 : Math.min(0.5, 0.14 * length + 0.1)) / length;
  const bentBy = (share: number): Point => [
    (fromX + toX) / 2 + (toY - fromY) * share,
    (fromY + toY) / 2 - (toX - fromX) * share,
  ];
  const control = bentBy(bentBy(bend).every((at) => at > 0 && at < size) ? bend : -bend);
  const edgeOf = ({ centre, radius }: Spot) => towards(centre, control, radius);
  const node = arrow(edgeOf(start), control, edgeOf(end), strong);
  node.classList.toggle('past', Boolean(isPast));
  return node;
}

export function arrow(tail: Point, control: Point, tip: Point, isStrong: boolean): SVGElement {
  const neck = towards(tip, control, HEAD_LENGTH);
  const [acrossX, acrossY] = [(tip[1] - neck[1]) * 0.45, (neck[0] - tip[0]) * 0.45];
  const barb = (side: number): Point => [neck[0] + side * acrossX, neck[1] + side * acrossY];
  return svg(
    'g',
    { class: isStrong ? 'link' : 'link weak' },
    svg('path', { class: 'shaft', d: `M${tail}Q${control} ${neck}` }),
    svg('path', { d: `M${tip} ${barb(1)} ${barb(-1)}z` }),
  );
}
