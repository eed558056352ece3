/** A small picture of a puzzle: its givens as squares, its cages or regions, and its lines. */

import { _internal, type Rules } from 'ninefold';
import { type BarePuzzle, sizeOf } from '../puzzles.js';

const SVG = 'http://www.w3.org/2000/svg';
const LINE_KEYS = _internal.ruleForms
  .filter(({ kinds }) => kinds.some(({ place }) => ['line', 'loop', 'headedLine'].includes(place)))
  .map(({ key }) => key as keyof Rules);

export function thumbnail({ grid, rules = {} }: BarePuzzle): SVGElement {
  const size = sizeOf(grid);
  const corner = (cell: number, inset: number) =>
    `${(cell % size) + inset} ${Math.floor(cell / size) + inset}`;
  const line = (cells: readonly number[]) => `M${cells.map((it) => corner(it, 0.5)).join(' ')}`;
  const groups = rules.cages
    ? Array.from(grid, (_, cell) => rules.cages?.findIndex(({ cells }) => cells.includes(cell)))
    : Array.from(rules.regions ?? []);
  const { diagonals } = rules;
  const drawn = LINE_KEYS.flatMap((key) => (rules[key] ?? []) as { cells: number[] }[]);

  const paths = {
    givens: Array.from(grid, (digit, cell) => (digit ? `M${corner(cell, 0.15)}h.7v.7h-.7z` : '')),
    borders: groups
      .flatMap((group, cell) => [
        cell % size > 0 && groups[cell - 1] !== group ? `M${corner(cell, 0)}v1` : '',
        cell >= size && groups[cell - size] !== group ? `M${corner(cell, 0)}h1` : '',
      ])
      .concat((rules.grids ?? []).map(([row, column]) => `M${column} ${row}h9v9h-9z`)),
    lines: [
      ...drawn.map(({ cells }) => line(cells)),
      diagonals && diagonals !== 'anti' ? line([0, grid.length - 1]) : '',
      diagonals && diagonals !== 'main' ? line([size - 1, grid.length - size]) : '',
    ],
  };
  const picture = document.createElementNS(SVG, 'svg');
  picture.setAttribute('viewBox', `-0.3 -0.3 ${size + 0.6} ${size + 0.6}`);
  picture.setAttribute('aria-hidden', 'true');
  for (const [name, parts] of Object.entries(paths)) {
    const path = picture.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('class', name);
    path.setAttribute('d', parts.join(''));
  }
  return picture;
}
