/** The picture of a board's rules. It lies over the cells' colours, and under their digits. */

import { paintOf } from '../editor/rule-edits.js';
import { isArea, type Sketch } from '../editor/sketch.js';
import { type Figure, figuresOf, isPair } from '../model/figures.js';
import { centreOf, columnOf, rowOf, towards } from '../model/geometry.js';
import type { Layer } from '../model/layers.js';
import { outline, pieceCorners } from '../model/outline.js';
import type { Position } from '../model/position.js';
import { blocksOf, housesOf, isClassic } from '../model/rules.js';
import { svg } from './dom.js';
import { figureArt, label, stroke, through } from './figure-art.js';

/** Hues this many degrees apart keep any two near numbers unlike. */
const GOLDEN_ANGLE = 137.5;
const CLASSIC_WALLS = 'M3 0v9M6 0v9M0 3h9M0 6h9';

export class RuleArt {
  readonly root = svg('svg', { class: 'art', 'aria-hidden': 'true' });
  private drawn: unknown[] = [];

  draw(position: Position, sketch: Sketch | undefined): void {
    const { size, rules, painted } = position;
    const inputs = [size, rules, painted.join(), sketch];
    if (inputs.every((input, at) => input === this.drawn[at])) return;
    this.drawn = inputs;
    this.root.setAttribute('viewBox', `0 0 ${size} ${size}`);
    // A new board draws itself before `init` has had its chance, and must not start the engine.
    if (isClassic(position) && !sketch) {
      this.root.replaceChildren(stroke('walls', CLASSIC_WALLS));
      return;
    }
    const paint = paintOf(position);
    const blocks = [...painted];
    for (const { index, cells } of blocksOf(position)) {
      for (const cell of cells) blocks[cell] = index + 1;
    }
    // Walls alone do not show which pieces make up one region.
    const isSplit = blocksOf(position).some(({ cells }) => pieceCorners(cells, size).length > 1);
    const isTinted = isSplit || painted.some(Boolean) || sketch?.kind === 'region';
    this.root.replaceChildren(
      ...(isTinted ? tints(paint, size) : []),
      ...extraHouses(position),
      stroke('walls', walls(blocks, size)),
      ...figureArt([...figuresOf(rules), ...preview(sketch)], size),
    );
  }
}

/** What a drag will be when it ends. */
function preview(sketch: Sketch | undefined): Figure[] {
  if (!sketch?.isDragging || sketch.cells.length < 2) return [];
  const { kind, cells } = sketch;
  if (isArea(kind) || isPair(kind)) return [];
  return [{ kind, cells, value: kind === 'arrow' ? 1 : undefined }];
}

function tints(paint: Layer, size: number): SVGElement[] {
  return [...new Set(paint)].filter(Boolean).flatMap((region) => {
    const cells = [...paint.keys()].filter((cell) => paint[cell] === region);
    const tint = stroke('region', outline(cells, size, 0.01));
    tint.setAttribute('fill', `hsl(${region * GOLDEN_ANGLE} 70% 55%)`);
    const numbers = pieceCorners(cells, size).map((cell) => {
      const [x, y] = centreOf(cell, size);
      return label('sum number', [x + 0.42, y + 0.42], region);
    });
    return [tint, ...numbers];
  });
}

function extraHouses(position: Position): SVGElement[] {
  const { size } = position;
  return housesOf(position).flatMap(({ kind, cells }) => {
    if (kind === 'window') return stroke(kind, outline(cells, size, 0.04));
    if (kind !== 'diagonal') return [];
    const [top, bottom] = [centreOf(Math.min(...cells), size), centreOf(Math.max(...cells), size)];
    return stroke(kind, through([towards(top, bottom, -0.7), towards(bottom, top, -0.7)]));
  });
}

/** The thick lines, wherever two neighbours lie in different boxes or regions. */
function walls(blocks: Layer, size: number): string {
  const parts = blocks.map((block, cell) => {
    const [x, y] = [columnOf(cell, size), rowOf(cell, size)];
    const left = x > 0 && blocks[cell - 1] !== block ? `M${x} ${y}v1` : '';
    return y > 0 && blocks[cell - size] !== block ? `${left}M${x} ${y}h1` : left;
  });
  return parts.join('');
}
