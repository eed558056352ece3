/** What each edit of the rules makes of a position. One that the engine refuses throws. */

import { SAMURAI } from '../../grids.js';
import type { Rules } from '../../index.js';
import { boxShapes, shareASide } from '../geometry.js';
import { hideSolution } from '../model/edits.js';
import { paintOf, unevenRegions } from '../model/jigsaw.js';
import { emptyLayer } from '../model/layers.js';
import { distrustNotes } from '../model/notes.js';
import { blank, type Position } from '../model/position.js';
import { type Figure, figuresOf, isLike, listed, settingOf } from '../rules/figures.js';
import { isCage, isHeaded, isInCell, kindOf, WRITTEN } from '../rules/kinds.js';
import { checkedRules, haveSameRules, withFigures } from '../rules/rule-set.js';

export function setRules(position: Position, change: Rules): Position {
  return withRules(position, { ...position.rules, ...change });
}

function withRules(position: Position, rules: Rules): Position {
  const next = { ...position, rules: checkedRules(position.size, rules) };
  return haveSameRules(position, next) ? position : distrustNotes(hideSolution(next));
}

/** The usual boxes, or none where none fit. */
const usualBox = (size: number) => (boxShapes(size).length > 0 ? undefined : false);

/** An empty grid of another size. */
export function resize({ mode }: Position, size: number | 'samurai'): Position {
  if (size === 'samurai') return { ...blank(SAMURAI.size, SAMURAI.rules), mode };
  return { ...blank(size, checkedRules(size, { box: usualBox(size) })), mode };
}

/** Boxes of a shape, or none, in place of any regions. */
export function setBoxes(position: Position, box: Rules['box']): Position {
  const next = setRules(position, { box, regions: undefined });
  return { ...next, painted: emptyLayer(position.size) };
}

function setFigures(position: Position, figures: readonly Figure[]): Position {
  return withRules(position, withFigures(position, figures));
}

const fillsCell = ({ kind }: Figure) => kindOf(kind)?.fillsCell;
const liesWithin = (a: Figure, b: Figure) => a.cells.every((cell) => b.cells.includes(cell));

/** A figure takes the place of its like on the same cells, which is how a sum or a sign is changed. */
export function addFigure(position: Position, drawn: Figure): Position {
  const { kind, cells, value } = drawn;
  // A head reads rightwards and downwards, whichever way its line was drawn.
  const head = isHeaded(kind) ? cells.slice(0, value ?? 1).sort((a, b) => a - b) : [];
  const added = { ...drawn, cells: [...head, ...cells.slice(head.length)] };
  const figures = figuresOf(position);
  if (!isInCell(kind) && figures.some((old) => isLike(old, added))) {
    return setFigures(
      position,
      figures.map((old) => (isLike(old, added) ? added : old)),
    );
  }
  const isCovered = (old: Figure) =>
    isInCell(kind) &&
    (old.kind === kind || (fillsCell(added) && fillsCell(old))) &&
    liesWithin(old, added);
  return setFigures(position, [...figures.filter((old) => !isCovered(old)), added]);
}

/** Those that a cage is drawn again for, because a drag had missed a cell or gone one too far. */
export function cagesRedrawnBy(drawn: Figure, position: Position): Figure[] {
  const isNested = (old: Figure) => liesWithin(old, drawn) !== liesWithin(drawn, old);
  return figuresOf(position).filter(
    (old) => isCage(drawn.kind) && old.kind === drawn.kind && isNested(old),
  );
}

/** The edges that a drag crossed. */
export function edgesAlong(cells: readonly number[], size: number): number[][] {
  const steps = cells.slice(1).map((cell, at): [number, number] => [cells[at] ?? cell, cell]);
  return steps.filter(([from, to]) => shareASide(from, to, size));
}

/** A dot or a sign on each edge. One that is drawn again keeps its number. */
export function addSigns(position: Position, kind: string, edges: readonly number[][]): Position {
  return edges.reduce((next, cells) => {
    const old = figuresOf(next).find((it) => isLike(it, { kind, cells }));
    return addFigure(next, { kind, ...old, cells });
  }, position);
}

/** Adds cells to the one set of this kind, or takes them out if it has them all. */
export function toggleScattered(position: Position, kind: string, cells: number[]): Position {
  const sets = figuresOf(position).filter((it) => it.kind === kind);
  const old = sets.find((it) => it.cells.some((cell) => cells.includes(cell))) ?? sets.at(-1);
  const held = old?.cells ?? [];
  const added = cells.filter((cell) => !held.includes(cell));
  const next = added.length > 0 ? [...held, ...added] : held.filter((it) => !cells.includes(it));
  const rest = removeFigures(position, old ? [old] : []);
  return next.length > 0 ? addFigure(rest, { kind, cells: next }) : rest;
}

/** Removes one item of a written rule, or without an index all of them. */
export function removeWritten(position: Position, name: string, index?: number): Position {
  const key = WRITTEN.find((rule) => rule.name === name)?.key ?? '';
  const items = listed(settingOf(position.rules, key));
  return setRules(position, { [key]: items.filter((_, at) => at !== (index ?? at)) });
}

export function removeFigures(position: Position, figures: readonly Figure[]): Position {
  const kept = figuresOf(position).filter((old) => !figures.some((it) => isLike(old, it)));
  return setFigures(position, kept);
}

export function setSum(position: Position, index: number, sum: number): Position {
  const cages = position.rules.cages?.map((cage, at) => (at === index ? { ...cage, sum } : cage));
  return setRules(position, { cages });
}

/** Region 0 erases. The paint becomes a rule when every region is full, and until then no box holds. */
export function paintRegion(position: Position, cells: readonly number[], region: number) {
  const { size } = position;
  let paint = paintOf(position).map((old, cell) => (cells.includes(cell) ? region : old));
  if (!paint.some(Boolean)) return setBoxes(position, usualBox(size));
  const [last, other] = unevenRegions(paint, size);
  // The last region can only be what is left.
  if (region && last?.count === 0 && !other) paint = paint.map((old) => old || last.region);
  if (unevenRegions(paint, size).length > 0)
    return { ...setBoxes(position, false), painted: paint };
  const next = setRules(position, { box: undefined, regions: paint.map((it) => it - 1) });
  return { ...next, painted: emptyLayer(size) };
}
