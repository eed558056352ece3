/** A small picture of each kind of figure, two cells wide. */

import { _internal } from '../../index.js';
import type { Place } from '../../rule-forms.js';
import type { Shape } from '../../shapes.js';
import { SMALLEST_SIZE } from '../geometry.js';
import { type Figure, listsOf } from '../rules/figures.js';
import { placeOf, takesNumber } from '../rules/kinds.js';
import { svg } from './dom.js';
import { paint } from './painter.js';

const TWO_CELLS = '0 0 2 1';

/** A figure on the smallest grid, and the part of that grid to show. */
const SAMPLES: Partial<Record<Place, [Omit<Figure, 'kind'>, viewBox: string]>> = {
  cell: [{ cells: [0] }, '-0.5 0 2 1'],
  corner: [{ cells: [0, 1, 4, 5], digits: [1, 2, 4] }, '0.3 0.65 1.4 0.7'],
  side: [{ cells: [], value: 3, post: { side: 'left', index: 0 } }, '-1.42 0 2 1'],
  slope: [
    { cells: [], value: 9, post: { side: 'top', index: 0, direction: 'down-right' } },
    '-1.4 -0.9 2 1',
  ],
};

export function sampleOfKind(kind: string): SVGElement {
  const place = placeOf(kind) ?? 'line';
  const value = place === 'edge' && takesNumber(kind) ? 3 : undefined;
  const [figure, viewBox] = SAMPLES[place] ?? [{ cells: [0, 1], value }, TWO_CELLS];
  const shapes = shapesOf({ kind, ...figure });
  // Two marked ends would leave no room for the line between them.
  const hasEnds = shapes.some(({ role }) => role === `${kind} end`);
  if (hasEnds) return sampleOf(shapesOf({ kind, cells: [0, 1, 2] }), '0 -0.25 3 1.5');
  return sampleOf(shapes, viewBox);
}

const shapesOf = (figure: Figure) =>
  _internal.shapes({ size: SMALLEST_SIZE, rules: { box: false, ...listsOf([figure]) } });

export const sampleOf = (shapes: Shape[], viewBox = TWO_CELLS): SVGElement =>
  svg('svg', { class: 'sample', viewBox, 'aria-hidden': 'true' }, ...shapes.map(paint));
