/** What each move makes of a position. */

import { candidates, type Placement, type Step } from '../../index.js';
import { change, emptyLayer, isSameLayer } from './layers.js';
import * as notes from './notes.js';
import { blank, type Mode, type Position } from './position.js';

export function setGivens(position: Position, edits: readonly Placement[]): Position {
  const cells = edits.map(({ cell }) => cell);
  const givens = change(
    position.givens,
    cells,
    (_, cell) => edits[cells.indexOf(cell)]?.digit ?? 0,
  );
  const entries = change(position.entries, cells, () => 0);
  const next = notes.restoreNotes({ ...hideSolution(position), givens, entries });
  return isSameLayer(givens, position.givens) ? next : notes.distrustNotes(next);
}

/** The cell's own notes stay beneath the digit, and show again if it is erased. */
export function place(position: Position, { cell, digit }: Placement): Position {
  if (position.givens[cell]) return position;
  const placed = { ...position, entries: change(position.entries, [cell], () => digit) };
  const next = position.entries[cell] ? notes.restoreNotes(placed) : placed;
  return notes.clearPeers(next, { cell, digit });
}

export function toggleColour(position: Position, cells: readonly number[], colour: number) {
  const allHaveIt = cells.every((cell) => position.colours[cell] === colour);
  return { ...position, colours: change(position.colours, cells, () => (allHaveIt ? 0 : colour)) };
}

/** Takes off the top thing that the cells have: digits, then notes, then colours. */
export function erase(position: Position, cells: readonly number[]): Position {
  const open = cells.filter((cell) => !position.givens[cell]);
  if (open.some((cell) => position.entries[cell])) {
    return notes.restoreNotes({ ...position, entries: change(position.entries, open, () => 0) });
  }
  const wiped = notes.wipeNotes(position, open);
  const hadNotes =
    !isSameLayer(wiped.marks, position.marks) || !isSameLayer(wiped.corners, position.corners);
  return hadNotes ? wiped : toggleColour(position, cells, 0);
}

/** A cell that loses a candidate gets its other candidates as marks, so that the loss shows. */
export function takeStep(position: Position, step: Step): Position {
  const unlisted = step.eliminate.map(({ cell }) => cell).filter((it) => !position.complete[it]);
  let next = notes.listNotes(position, unlisted, [...candidates(notes.toPuzzle(position))]);
  for (const { cell, digit } of step.eliminate) {
    next = notes.removeNote(next, 'marks', [cell], digit);
    next = notes.removeNote(next, 'corners', [cell], digit);
  }
  return step.place.reduce(place, next);
}

export function showSolution(position: Position, solution: ArrayLike<number>): Position {
  const layer = position.givens.map((given, cell) => (given ? 0 : (solution[cell] ?? 0)));
  return { ...position, solution: layer };
}

export function hideSolution(position: Position): Position {
  return { ...position, solution: emptyLayer(position.size) };
}

export function setMode(position: Position, mode: Mode): Position {
  return mode === position.mode ? position : { ...hideSolution(position), mode };
}

export function restart(position: Position): Position {
  const { size, rules, painted, givens, clues, title, mode, cursor } = position;
  const start = { ...blank(size, rules), painted, givens, clues, title, mode, cursor };
  return notes.wipeNotes(start, [...givens.keys()]);
}
