/** Lights up the clues that a step uses, and its innies and outies. It lies under the rules. */

import type { Step } from '../../../index.js';
import { cellAt, centreOf, type Point } from '../../geometry.js';
import { svg } from '../dom.js';

const INSET = 0.04;

const SIDES: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export function areaShapes(areas: Step['areas'], size: number): SVGElement[] {
  const cluesFirst = [...areas].sort(
    (a, b) => Number(b.role === 'clue') - Number(a.role === 'clue'),
  );
  return cluesFirst.map(({ role, cells }) => areaShape(role, cells, size));
}

export function areaShape(role: string, cells: readonly number[], size: number): SVGElement {
  const squares = cells.map((cell) => `M${centreOf(cell, size)}m-.5-.5h1v1h-1z`);
  return svg(
    'g',
    { class: 'area', 'data-role': role },
    svg('path', { class: 'inside', d: squares.join('') }),
    svg('path', { class: 'edge', d: outline(cells, size, INSET) }),
  );
}

/** A stroke for each side of a cell that has none of the others beyond it. */
export function outline(cells: readonly number[], size: number, inset: number): string {
  const has = (point: Point) =>
    point.every((at) => at > 0 && at < size) && cells.includes(cellAt(point, size));
  const strokes = cells.flatMap((cell) => {
    const [x, y] = centreOf(cell, size);
    return SIDES.flatMap(([outX, outY]) => {
      const at = (out: number, along: number): Point => [
        x + out * outX - along * outY,
        y + out * outY + along * outX,
      ];
      if (has(at(1, 0))) return [];
      // The edge turns round this cell, turns round the next, or runs straight on.
      const reach = (way: number) => 0.5 + (has(at(0, way)) ? Number(has(at(1, way))) : -1) * inset;
      return `M${at(0.5 - inset, -reach(-1))} ${at(0.5 - inset, reach(1))}`;
    });
  });
  return strokes.join('');
}
