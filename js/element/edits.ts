/** What each edit makes of a position. */

import { candidates, type Placement, type Step } from '../index.js';
import { bitOf } from './geometry.js';
import {
  blank,
  digitsIn,
  emptyLayer,
  type Layer,
  type Mode,
  type Position,
  toPuzzle,
} from './position.js';
import { peersOf } from './rules.js';

function change(
  layer: Layer,
  cells: readonly number[],
  update: (value: number, cell: number) => number,
): Layer {
  const changed = new Set(cells);
  return layer.map((value, cell) => (changed.has(cell) ? update(value, cell) : value));
}

/** Notes which marks went. A cell left without marks says nothing about its candidates. */
function withMarks(position: Position, marks: Layer): Position {
  const struck = marks.map(
    (bits, cell) => bits && ((position.struck[cell] ?? 0) | (position.marks[cell] ?? 0)) & ~bits,
  );
  return { ...position, marks, struck };
}

/** A shown solution becomes the player's own once they edit it. */
function adoptSolution(position: Position): Position {
  if (!position.solution.some(Boolean)) return position;
  return { ...position, entries: position.solution, solution: emptyLayer(position.size) };
}

export function setGivens(position: Position, edits: readonly Placement[]): Position {
  const cells = edits.map(({ cell }) => cell);
  const givens = change(
    position.givens,
    cells,
    (_, cell) => edits[cells.indexOf(cell)]?.digit ?? 0,
  );
  return {
    ...position,
    givens,
    entries: change(position.entries, cells, () => 0),
    solution: emptyLayer(position.size),
  };
}

/** The cell's own marks stay beneath the digit, and come back if it is erased. */
export function place(before: Position, { cell, digit }: Placement): Position {
  if (before.givens[cell]) return before;
  const position = adoptSolution(before);
  const marks = change(position.marks, peersOf(position, cell), (bits) => bits & ~bitOf(digit));
  return { ...withMarks(position, marks), entries: change(position.entries, [cell], () => digit) };
}

/** Removes the mark if every blank among the cells has it, and otherwise adds it to them all. */
export function toggleMark(position: Position, cells: readonly number[], digit: number): Position {
  const digits = digitsIn(position);
  const blanks = cells.filter((cell) => !digits[cell]);
  const bit = bitOf(digit);
  const allHaveIt = blanks.every((cell) => (position.marks[cell] ?? 0) & bit);
  const marks = change(position.marks, blanks, (bits) => (allHaveIt ? bits & ~bit : bits | bit));
  return withMarks(position, marks);
}

export function toggleColour(position: Position, cells: readonly number[], colour: number) {
  const allHaveIt = cells.every((cell) => position.colours[cell] === colour);
  return { ...position, colours: change(position.colours, cells, () => (allHaveIt ? 0 : colour)) };
}

/** Takes off the top thing that the cells have: digits, then marks, then colours. */
export function erase(position: Position, cells: readonly number[]): Position {
  const open = cells.filter((cell) => !position.givens[cell]);
  const digits = digitsIn(position);
  if (open.some((cell) => digits[cell])) {
    const adopted = adoptSolution(position);
    return { ...adopted, entries: change(adopted.entries, open, () => 0) };
  }
  if (open.some((cell) => position.marks[cell])) {
    const marks = change(position.marks, open, () => 0);
    return withMarks(position, marks);
  }
  return toggleColour(position, cells, 0);
}

export function fillMarks(position: Position): Position {
  const digits = digitsIn(position);
  const open = candidates({ grid: digits, rules: position.rules });
  const marks = digits.map((digit, cell) => (digit ? 0 : (open[cell] ?? 0)));
  return { ...position, marks, struck: emptyLayer(position.size) };
}

export function restoreMark(position: Position, { cell, digit }: Placement): Position {
  const marks = change(position.marks, [cell], (bits) => bits | bitOf(digit));
  return withMarks(position, marks);
}

/** A cell that loses a candidate gets its other candidates as marks, so that the loss shows. */
export function takeStep(position: Position, step: Step): Position {
  const open = candidates(toPuzzle(position));
  const cells = step.eliminate.map(({ cell }) => cell);
  let next = { ...position, marks: change(position.marks, cells, (_, cell) => open[cell] ?? 0) };
  for (const { cell, digit } of step.eliminate) {
    const marks = change(next.marks, [cell], (bits) => bits & ~bitOf(digit));
    next = withMarks(next, marks);
  }
  return step.place.reduce(place, next);
}

export function showSolution(position: Position, solution: ArrayLike<number>): Position {
  const layer = position.givens.map((given, cell) => (given ? 0 : (solution[cell] ?? 0)));
  return { ...position, solution: layer };
}

export function setMode(position: Position, mode: Mode): Position {
  return mode === position.mode
    ? position
    : { ...position, mode, solution: emptyLayer(position.size) };
}

export function restart({ size, rules, painted, givens, title, mode, cursor }: Position): Position {
  return { ...blank(size, rules), painted, givens, title, mode, cursor };
}
