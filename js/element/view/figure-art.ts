/** Cages, lines and signs as SVG, the way setters draw them. A cell is one unit wide. */

import { type Figure, type FigureKind, isPair } from '../model/figures.js';
import { centreOf, distance, type Point, towards } from '../model/geometry.js';
import { isFar, outline, pieceCorners } from '../model/outline.js';
import { svg } from './dom.js';
import { usualDifference } from './rule-words.js';

/** From the bottom up. Each line is thinner than the last, so that none can hide another. */
const STACK: FigureKind[] = ['even', 'odd', 'thermo', 'renban', 'palindrome', 'whisper', 'arrow'];

const CIRCLE_RADIUS = 0.4;
const CAGE_INSET = 0.08;
const CAGE_GAP = 0.06;
const CAGE_DEPTHS = 4;
const LETTER_WIDTH = 0.16;
const SIGN_GAP = 0.34;

export const stroke = (classes: string, d: string) => svg('path', { class: classes, d });

/** Set large and scaled down, because a browser's least font size would blow up a quarter pixel. */
export function label(classes: string, [x, y]: Point, text: string | number): SVGElement {
  return svg(
    'text',
    { class: classes, transform: `translate(${x} ${y}) scale(.01)` },
    String(text),
  );
}

const backing = ([cx, cy]: Point) => svg('circle', { class: 'backing', cx, cy, r: 0.15 });
const sign = (place: Point, text: string | number) => [backing(place), label('sign', place, text)];

/** With round ends, a line of one point is a disc. */
export const through = (points: readonly Point[]) => `M${points.join(' ')}h0`;

export function figureArt(figures: readonly Figure[], size: number): SVGElement[] {
  const of = (kind: FigureKind) => figures.filter((figure) => figure.kind === kind);
  const pointsOf = ({ cells }: Figure) => cells.map((cell) => centreOf(cell, size));
  const pills = of('arrow').filter(({ value = 1 }) => value > 1);
  const pairs = figures.filter(({ kind }) => isPair(kind));
  return [
    // A pill is a wide line with a narrower one rubbed out of it, so it goes beneath the rest.
    ...pills.flatMap((pill) => {
      const points = pointsOf(pill).slice(0, pill.value);
      return [...track('pill', points), ...track('pill hollow', points)];
    }),
    ...STACK.flatMap(of).flatMap((figure) => line(figure, pointsOf(figure), size)),
    ...cages(of('cage'), size),
    ...signs(pairs, size),
  ];
}

/** A solid line across cells that it skips would seem to take them in, so there it is dotted. */
function track(classes: string, points: Point[]): SVGElement[] {
  let [solid, dotted] = ['', ''];
  for (const [at, point] of points.entries()) {
    const before = points[at - 1] ?? point;
    const isJump = isFar(before, point);
    solid += at === 0 || isJump ? through([point]) : `L${point}`;
    if (isJump) dotted += through([before, point]);
  }
  return [...(dotted ? [stroke('tie', dotted)] : []), stroke(classes, solid)];
}

function line({ kind, value }: Figure, points: Point[], size: number): SVGElement[] {
  const [first, second = first] = points as [Point, Point?];
  if (kind === 'arrow') return arrow(points.slice(0, value), points.slice(value));
  const drawn = track(kind, points);
  if (kind === 'thermo') return [...drawn, stroke('thermo bulb', through([first]))];
  if (value === undefined || value === usualDifference(size)) return drawn;
  return [...drawn, ...sign(towards(first, second, 0.5), value)];
}

function arrow(circle: Point[], shaft: Point[]): SVGElement[] {
  const [cx, cy] = circle[0] as Point;
  const ring =
    circle.length > 1
      ? places(circle)
      : [svg('circle', { class: 'arrow', cx, cy, r: CIRCLE_RADIUS })];
  const [first] = shaft;
  if (!first) return ring;
  const root = circle.reduce((a, b) => (distance(b, first) <= distance(a, first) ? b : a));
  const points = [towards(root, first, CIRCLE_RADIUS), ...shaft];
  const [before, last] = points.slice(-2) as [Point, Point];
  // The head reaches past the middle, where a digit would hide it.
  const tip = towards(last, before, -0.3);
  const head = stroke('arrow', through([last, tip]) + chevron(tip, before, 0.16, 0.13));
  return [...ring, ...track('arrow', points), head];
}

/** A pill is read rightwards and downwards. Any other has its cells numbered. */
function places(pill: Point[]): SVGElement[] {
  const isPlain = pill.every(([x, y], at) => {
    const [lastX, lastY] = pill[at - 1] ?? [x, y];
    return y > lastY || (y === lastY && x >= lastX);
  });
  return isPlain ? [] : pill.map(([x, y], at) => label('sum', [x - 0.45, y + 0.45], `#${at + 1}`));
}

/** Two strokes that meet at `tip` and open towards `back`. */
function chevron(tip: Point, back: Point, length: number, spread: number): string {
  const base = towards(tip, back, length);
  const side = rightAngle(base, tip);
  return `M${towards(base, side, spread)} ${tip} ${towards(base, side, -spread)}`;
}

/** `point`, turned by a quarter about `pivot`. */
const rightAngle = ([x, y]: Point, point: Point): Point => [x - point[1] + y, y + point[0] - x];

/** Cages that overlap are drawn one within another. The pieces of a split one share a letter. */
function cages(figures: readonly Figure[], size: number): SVGElement[] {
  const depthsTaken: Set<number>[] = [];
  const written = new Map<number, number>();
  const sums: SVGElement[] = [];
  let splitCages = 0;
  const lines = figures.map(({ cells, value = '' }) => {
    const free = depthsTaken.findIndex((taken) => !cells.some((cell) => taken.has(cell)));
    const depth = free < 0 ? depthsTaken.push(new Set()) - 1 : free;
    for (const cell of cells) depthsTaken[depth]?.add(cell);
    const classes = `depth-${depth % CAGE_DEPTHS}`;
    const corners = pieceCorners(cells, size);
    const text = `${value}${corners.length > 1 ? letters(splitCages++) : ''}`;
    for (const corner of text ? corners : []) {
      const [x, y] = centreOf(corner, size);
      const indent = written.get(corner) ?? 0;
      const [left, width] = [x - 0.46 + indent, text.length * LETTER_WIDTH + 0.02];
      written.set(corner, indent + width + 0.06);
      sums.push(
        svg('rect', { class: 'backing', x: left, y: y - 0.46, width, height: 0.24 }),
        label(`sum ${classes}`, [left, y - 0.25], text),
      );
    }
    const inset = CAGE_INSET + (depth % CAGE_DEPTHS) * CAGE_GAP;
    return stroke(`cage ${classes}`, outline(cells, size, inset));
  });
  return [...lines, ...sums];
}

/** a to z, then aa. */
function letters(index: number): string {
  return (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + ((index % 26) + 10).toString(36);
}

/** Signs on one edge stand side by side. A dotted tie joins two cells that share no edge. */
function signs(pairs: readonly Figure[], size: number): SVGElement[] {
  const edges = new Map<string, Figure[]>();
  for (const pair of pairs) {
    const edge = [...pair.cells].sort().join();
    edges.set(edge, [...(edges.get(edge) ?? []), pair]);
  }
  return [...edges.values()].flatMap((sharing) => {
    const ends = sharing[0]?.cells ?? [];
    const [a, b] = ends.map((cell) => centreOf(cell, size)) as [Point, Point];
    const length = distance(a, b);
    // Half way along a long tie may be the middle of some other cell.
    const middle = towards(a, b, length < 2 ? length / 2 : 0.5);
    const tie =
      length > 1 ? [stroke('tie', through([towards(a, b, 0.3), towards(b, a, 0.3)]))] : [];
    const drawn = sharing.flatMap(({ kind, cells }, at) => {
      const place = towards(
        middle,
        rightAngle(middle, a),
        (at - (sharing.length - 1) / 2) * SIGN_GAP,
      );
      const [cx, cy] = place;
      if (kind === 'white' || kind === 'black')
        return svg('circle', { class: kind, cx, cy, r: 0.12 });
      if (kind !== 'greater') return sign(place, kind.toUpperCase());
      const way = cells[0] === ends[0] ? 1 : -1;
      const tip = towards(place, [cx + b[0] - a[0], cy + b[1] - a[1]], 0.08 * way);
      return [backing(place), stroke('greater', chevron(tip, place, 0.16, 0.12))];
    });
    return [...tie, ...drawn];
  });
}
