/** What each edit of the rules makes of a position. One that the engine refuses throws. */

import type { Rules } from '../index.js';
import { type Figure, figuresOf } from './figures.js';
import { boxShapes, range } from './geometry.js';
import { blank, emptyLayer, type Layer, type Position } from './position.js';
import { checkedRules, withFigures } from './rules.js';

export function setRules(position: Position, change: Rules): Position {
  const { size } = position;
  const rules = checkedRules(size, { ...position.rules, ...change });
  return { ...position, rules, solution: emptyLayer(size) };
}

/** An empty grid of another size. */
export function resize({ mode }: Position, size: number): Position {
  return { ...blank(size, boxShapes(size).length > 0 ? {} : { box: false }), mode };
}

/** Boxes of a shape, or none, in place of any regions. */
export function setBoxes(position: Position, box: Rules['box']): Position {
  const next = setRules(position, { box, regions: undefined });
  return { ...next, painted: emptyLayer(position.size) };
}

function setFigures(position: Position, figures: readonly Figure[]): Position {
  return setRules({ ...position, rules: withFigures(position, figures) }, {});
}

const isParity = ({ kind }: Figure) => kind === 'even' || kind === 'odd';

/** A figure replaces its like on the same cells, which is how a sum or a sign is changed. */
export function addFigure(position: Position, added: Figure): Position {
  const isUnordered = added.kind === 'cage' || added.cells.length === 2;
  const place = ({ cells }: Figure) => (isUnordered ? [...cells].sort() : cells).join();
  const isReplaced = (old: Figure) =>
    isParity(added)
      ? isParity(old) && added.cells.includes(old.cells[0] ?? -1)
      : old.kind === added.kind && place(old) === place(added);
  const kept = figuresOf(position.rules).filter((old) => !isReplaced(old));
  return setFigures(position, [...kept, added]);
}

/** `index` counts in the order of `figuresOf`. */
export function removeFigure(position: Position, index: number): Position {
  return setFigures(
    position,
    figuresOf(position.rules).filter((_, at) => at !== index),
  );
}

/** Each cell's region from 1, or 0, whether or not the jigsaw is finished. */
export function paintOf({ rules, painted }: Position): Layer {
  return rules.regions ? Array.from(rules.regions, (region) => region + 1) : painted;
}

/** The regions that have too few cells or too many. */
export function unevenRegions(paint: Layer, size: number) {
  return range(size, 1)
    .map((region) => ({ region, count: paint.filter((other) => other === region).length }))
    .filter(({ count }) => count !== size);
}

/** Region 0 erases. The paint becomes a rule when every region is full, and until then no box holds. */
export function paintRegion(position: Position, cells: readonly number[], region: number) {
  const { size } = position;
  let paint = paintOf(position).map((old, cell) => (cells.includes(cell) ? region : old));
  const [last, other] = unevenRegions(paint, size);
  // The last region can only be what is left.
  if (region && last?.count === 0 && !other) paint = paint.map((old) => old || last.region);
  if (unevenRegions(paint, size).length > 0)
    return { ...setBoxes(position, false), painted: paint };
  const next = setRules(position, { box: undefined, regions: paint.map((it) => it - 1) });
  return { ...next, painted: emptyLayer(size) };
}
