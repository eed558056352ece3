/**
 * A player's notes, and what a hint may conclude from them.
 *
 * Most players write down only some of a cell's candidates, so a missing note means nothing. A cell
 * is `complete` only if the board listed its candidates itself, and only there does a note that is
 * taken off count as `struck`. A note that a digit takes off is `cleared` instead, and comes back
 * when that digit goes. So is one that Fill notes leaves out for a cage's sum.
 */

import { digitCount, hasCell } from '../../grids.js';
import { candidates, type Placement, type Puzzle } from '../../index.js';
import { allDigits, bitOf } from '../geometry.js';
import { peersOf } from '../rules/rule-set.js';
import { hasSums, unusedDigits } from './combinations.js';
import { change, emptyLayer, type Layer } from './layers.js';
import { digitsIn, givensOf, type Position } from './position.js';

/** Each kind of note, and the layer where it waits while a digit rules it out. */
const CLEARED = { marks: 'cleared', corners: 'clearedCorners' } as const;

export type NoteKind = keyof typeof CLEARED;

const KINDS = Object.keys(CLEARED) as NoteKind[];

/** What the rules leave open around these digits. A filled cell has nothing. */
const openAround = (position: Position, grid: Layer): Layer => [
  ...candidates({ ...givensOf(position), grid }),
];

/** For each cell, the digits that the player's entries rule out, and the givens do not. */
function barredByEntries(position: Position): Layer {
  const open = openAround(position, digitsIn(position));
  return openAround(position, position.givens).map((bits, cell) => bits & ~(open[cell] ?? 0));
}

/** The position as the engine's teaching functions take it. */
export function toPuzzle(position: Position): Puzzle {
  const { rules, givens, entries, clues } = position;
  const all = allDigits(digitCount(position));
  const forSums = clearedForSums(position);
  const gone = (cell: number) => ruledOut(position, cell) | (forSums[cell] ?? 0);
  const open = clues.map((bits, cell) => (bits || all) & ~gone(cell));
  return { grid: givens, rules, entries, candidates: open };
}

/** A hint must know of these, or it would remove notes that are not there. */
function clearedForSums(position: Position): Layer {
  const { cleared, complete } = position;
  if (!hasSums(position)) return [];
  const open = openAround(position, digitsIn(position));
  return open.map((bits, cell) => (complete[cell] ? bits & (cleared[cell] ?? 0) : 0));
}

/** Games of versions 1 and 2 have no complete cell, and their `struck` is not the player's alone. */
const ruledOut = ({ complete, struck }: Position, cell: number) =>
  complete[cell] ? (struck[cell] ?? 0) : 0;

/** Makes these cells complete. Each gets the digits of its list that no entry rules out. */
export function listNotes(position: Position, cells: readonly number[], lists: Layer): Position {
  const digits = digitsIn(position);
  const open = openAround(position, digits);
  const barred = barredByEntries(position);
  const listed = (cell: number) => (digits[cell] ? 0 : (lists[cell] ?? 0) & ~(barred[cell] ?? 0));
  const blanks = cells.filter((cell) => !position.givens[cell] && hasCell(position, cell));
  return {
    ...position,
    marks: change(position.marks, blanks, (_, cell) => listed(cell)),
    struck: change(position.struck, blanks, (_, cell) => (open[cell] ?? 0) & ~listed(cell)),
    cleared: change(position.cleared, blanks, (_, cell) => barred[cell] ?? 0),
    complete: change(position.complete, blanks, () => 1),
  };
}

export function fillNotes(position: Position): Position {
  const cells = [...position.givens.keys()];
  const listed = listNotes(position, cells, openAround(position, position.givens));
  const unused = unusedDigits(position).map((bits, cell) => bits & (listed.marks[cell] ?? 0));
  return {
    ...listed,
    marks: listed.marks.map((bits, cell) => bits & ~(unused[cell] ?? 0)),
    cleared: listed.cleared.map((bits, cell) => bits | (unused[cell] ?? 0)),
  };
}

/** Takes all notes off these cells. Clues belong to the puzzle, and so they stay. */
export function wipeNotes(position: Position, cells: readonly number[]): Position {
  const wiped = { ...position };
  for (const name of [...KINDS, ...Object.values(CLEARED), 'struck', 'complete'] as const) {
    wiped[name] = change(position[name], cells, () => 0);
  }
  return showClues(wiped);
}

/** Writes the clues into the cells that have no marks. */
export function showClues(position: Position): Position {
  const { clues, marks, complete } = position;
  const bare = [...clues.keys()].filter((cell) => clues[cell] && !marks[cell] && !complete[cell]);
  return bare.length > 0 ? listNotes(position, bare, clues) : position;
}

/**
 * Removes the note if every blank among the cells has it, and otherwise adds it to them all. A whole
 * list loses it at the first press, so that on and off again never rules it out.
 */
export function toggleNote(
  position: Position,
  kind: NoteKind,
  cells: readonly number[],
  digit: number,
): Position {
  const digits = digitsIn(position);
  const blanks = cells.filter((cell) => !digits[cell]);
  const hasIt = (cell: number) => (position[kind][cell] ?? 0) & bitOf(digit);
  const isListed = kind === 'marks' && blanks.some((it) => position.complete[it] && hasIt(it));
  if (isListed || blanks.every(hasIt))
    return removeNote(position, kind, blanks.filter(hasIt), digit);
  return addNote(position, kind, blanks, digit);
}

const withBit = (layer: Layer, cells: readonly number[], digit: number) =>
  change(layer, cells, (bits) => bits | bitOf(digit));
const withoutBit = (layer: Layer, cells: readonly number[], digit: number) =>
  change(layer, cells, (bits) => bits & ~bitOf(digit));

export function addNote(
  position: Position,
  kind: NoteKind,
  cells: readonly number[],
  digit: number,
): Position {
  return {
    ...position,
    [kind]: withBit(position[kind], cells, digit),
    [CLEARED[kind]]: withoutBit(position[CLEARED[kind]], cells, digit),
    struck: withoutBit(position.struck, kind === 'marks' ? cells : [], digit),
  };
}

export function removeNote(
  position: Position,
  kind: NoteKind,
  cells: readonly number[],
  digit: number,
): Position {
  const next = { ...position, [kind]: withoutBit(position[kind], cells, digit) };
  const whole = cells.filter((cell) => kind === 'marks' && position.complete[cell]);
  if (whole.length === 0) return next;
  // Tidying up after a digit is no judgement of the player's, for the digit may be wrong.
  const barred = barredByEntries(position);
  const isTidied = (cell: number) => (barred[cell] ?? 0) & bitOf(digit);
  const judged = whole.filter((cell) => !isTidied(cell));
  // A cell that is left without marks says nothing about its candidates.
  const bare = whole.filter((cell) => !next.marks[cell]);
  return {
    ...next,
    cleared: withBit(next.cleared, whole.filter(isTidied), digit),
    struck: change(withBit(next.struck, judged, digit), bare, () => 0),
    complete: change(next.complete, bare, () => 0),
  };
}

/** Takes a placed digit out of the notes of the cells that may not repeat it. */
export function clearPeers(position: Position, { cell, digit }: Placement): Position {
  const peers = peersOf(position, cell);
  const next = { ...position };
  for (const kind of KINDS) {
    const noted = peers.filter((peer) => (position[kind][peer] ?? 0) & bitOf(digit));
    next[kind] = withoutBit(position[kind], noted, digit);
    next[CLEARED[kind]] = withBit(position[CLEARED[kind]], noted, digit);
  }
  return next;
}

/** Brings back the cleared notes that no entry rules out any more. */
export function restoreNotes(position: Position): Position {
  if (!KINDS.some((kind) => position[CLEARED[kind]].some(Boolean))) return position;
  const barred = barredByEntries(position);
  // A player may also note a digit that a given rules out.
  const free = openAround(position, position.entries).map(
    (bits, cell) => bits & ~(barred[cell] ?? 0),
  );
  const unused = unusedDigits(position).map((bits, cell) => (position.complete[cell] ? bits : 0));
  const next = { ...position };
  for (const kind of KINDS) {
    const cleared = position[CLEARED[kind]];
    const kept = kind === 'marks' ? unused : [];
    const back = cleared.map((bits, cell) => bits & (free[cell] ?? 0) & ~(kept[cell] ?? 0));
    next[kind] = position[kind].map((bits, cell) => bits | (back[cell] ?? 0));
    next[CLEARED[kind]] = cleared.map((bits, cell) => bits & ~(back[cell] ?? 0));
  }
  return next;
}

/** What was worked out for one puzzle does not hold for another, so the notes become mere notes. */
export function distrustNotes(position: Position): Position {
  const empty = emptyLayer(position.size);
  return { ...position, struck: empty, complete: empty };
}

/** The first true digit that the player has ruled out of a blank. */
export function struckTruth(position: Position, solution: Uint8Array): Placement | undefined {
  const digits = digitsIn(position);
  const isStruck = (digit: number, at: number) => (ruledOut(position, at) & bitOf(digit)) !== 0;
  const cell = solution.findIndex((digit, at) => !digits[at] && isStruck(digit, at));
  return cell < 0 ? undefined : { cell, digit: solution[cell] ?? 0 };
}
