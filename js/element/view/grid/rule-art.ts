/** The picture of a board's rules. It lies over the cells' colours, and under their digits. */

import { _internal, SudokuError } from '../../../index.js';
import type { Shape } from '../../../shapes.js';
import { isPicked } from '../../editor/picking.js';
import type { Position } from '../../model/position.js';
import { isArea, type Sketch } from '../../model/sketch.js';
import { figuresOf } from '../../rules/figures.js';
import { isSign } from '../../rules/kinds.js';
import { isClassic, shapesOf, withFigures } from '../../rules/rule-set.js';
import { svg } from '../dom.js';
import { paint } from '../painter.js';
import { postMarks } from './margin.js';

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
      this.root.replaceChildren(svg('path', { class: 'walls', d: CLASSIC_WALLS }));
      return;
    }
    const shapes = shapesWith(position, sketch).map(paint);
    this.root.replaceChildren(...shapes, ...postMarks(position, sketch));
  }
}

/** A drag is drawn as the figure that it will be when it ends. */
function shapesWith(position: Position, sketch: Sketch | undefined): Shape[] {
  const { painted } = position;
  const { kind = '', cells = [], isDragging } = sketch ?? {};
  if (isDragging && cells.length > 1 && !isArea(kind) && !isSign(kind) && !isPicked(kind)) {
    const rules = withFigures(position, [...figuresOf(position), { kind, cells }]);
    try {
      return shapesWith({ ...position, rules }, undefined);
    } catch (error) {
      // The editor says why, once the drag ends.
      if (!(error instanceof SudokuError)) throw error;
    }
  }
  const isPainting = painted.some(Boolean) || kind === 'region';
  return isPainting ? _internal.shapes(position, painted) : shapesOf(position);
}
