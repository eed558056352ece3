/** The three stages of a hint, as scenes: where to look, what to look for, and the step. */

import { cellsIn } from '../../grids.js';
import { candidates, type Placement, type Step } from '../../index.js';
import { cellName, digitsOf, rowOf, symbolOf } from '../geometry.js';
import * as edits from '../model/edits.js';
import { addNote, toPuzzle } from '../model/notes.js';
import { digitsIn, type Position } from '../model/position.js';
import type { Scene } from '../model/scene.js';
import { houseName } from '../rules/names.js';
import { blocksOf } from '../rules/rule-set.js';
import { all, say, sentences, words } from '../words.js';

export interface Hint {
  stages: Scene[];
  step: Step | null;
  /** The position once the hint is followed. */
  after: Position;
  firstLabel?: string;
  lastLabel: string;
  /** A cell that following it changes. */
  cell: number | undefined;
}

/** More places than this are shown and not named. */
const MOST_NAMED = 6;
const MOST_LINKS_WITH_HOUSES = 8;

export function stepHint(position: Position, step: Step): Hint {
  const touched = [...step.place, ...step.eliminate].map(({ cell }) => cell);
  const cells = [...new Set(step.cells.length > 0 ? step.cells : touched)];
  const byHouses = step.houses.length > 0 && step.houses.length <= MOST_NAMED;
  const names = byHouses
    ? step.houses.map((house) => houseName(position, house))
    : cells.map((cell) => cellName(cell, position.size));
  const places = all(names);
  const isMany = names.length > MOST_NAMED;
  const look = say(isMany ? 'hint-look.outlined' : 'hint-look', { places });
  const seek = say(isMany ? 'hint-seek.outlined' : 'hint-seek', { places });
  const where = byHouses ? { houses: step.houses } : { cells };
  const result = say(step.place.length > 0 ? 'hint-fills' : 'hint-rules-out');
  // A grid full of candidates would only bury a single.
  const needsMarks = step.eliminate.length > 0 || step.links.some(({ strong }) => strong);
  const marks = needsMarks ? [...candidates(toPuzzle(position))] : undefined;
  return {
    stages: [
      { heading: say('hint-where'), text: look, ...where },
      { heading: step.name, text: sentences(seek, result), ...where },
      { ...stepScene(step), marks },
    ],
    step,
    after: edits.takeStep(position, step),
    lastLabel: say('hint-apply'),
    cell: touched[0],
  };
}

export function stepScene(step: Step): Scene {
  // A long chain passes through so many houses that their outlines would hide its arrows.
  const houses = step.links.length > MOST_LINKS_WITH_HOUSES ? [] : step.houses;
  const text = sentences(step.text, lettersIn(step));
  return { heading: step.name, text, houses, cells: step.cells, step };
}

/** The engine writes every digit as a number. */
function lettersIn({ place, eliminate, links }: Step): string {
  const named = [...place, ...eliminate, ...links.flatMap(({ from, to }) => [...from, ...to])];
  const large = [...new Set(named.map(({ digit }) => digit))].filter((digit) => digit > 9);
  const pairs = large
    .sort()
    .map((digit) => words('hint-letters.pair', { digit, letter: symbolOf(digit) }));
  return pairs.length > 0 ? say('hint-letters', { pairs: all(pairs) }) : '';
}

export function wrongDigitHint(position: Position, cell: number): Hint {
  const heading = say('hint-wrong');
  const digit = symbolOf(position.entries[cell] ?? 0);
  const text = say('hint-wrong.cell', { digit, cell: cellName(cell, position.size) });
  return {
    stages: [
      lookAround(position, cell, heading, say('hint-wrong.somewhere')),
      { heading, text, cells: [cell] },
    ],
    step: null,
    after: edits.erase(position, [cell]),
    lastLabel: say('hint-wrong.follow'),
    cell,
  };
}

export function missingMarkHint(position: Position, missing: Placement): Hint {
  const { cell, digit } = missing;
  const heading = say('hint-missing');
  const args = { cell: cellName(cell, position.size), digit: symbolOf(digit) };
  return {
    stages: [
      lookAround(position, cell, heading, say('hint-missing.somewhere')),
      { heading, text: say('hint-missing.cell', args), cells: [cell] },
      { heading, text: say('hint-missing.digit', args), cells: [cell] },
    ],
    step: null,
    after: addNote(position, 'marks', [cell], digit),
    lastLabel: say('hint-missing.follow'),
    cell,
  };
}

/** Where no technique applies: a cell to try, and then its digit. */
export function revealHint(position: Position, solution: ArrayLike<number>): Hint | null {
  const digits = digitsIn(position);
  const counts = Array.from(candidates(toPuzzle(position)), (bits) => digitsOf(bits).length);
  const blanks = cellsIn(position).filter((cell) => !digits[cell]);
  const [cell] = blanks.sort((a, b) => (counts[a] ?? 0) - (counts[b] ?? 0));
  if (cell === undefined) return null;
  const [name, digit] = [cellName(cell, position.size), solution[cell] ?? 0];
  const heading = say('hint-try');
  const text = sentences(say('no-techniques'), say('hint-try.cell', { cell: name }));
  return {
    stages: [
      { heading, text, cells: [cell] },
      { heading, text: say('revealed', { cell: name, digit: symbolOf(digit) }), cells: [cell] },
    ],
    step: null,
    after: edits.place(position, { cell, digit }),
    firstLabel: say('hint-try.reveal'),
    lastLabel: say('hint-try.follow'),
    cell,
  };
}

function lookAround(position: Position, cell: number, heading: string, trouble: string): Scene {
  const row = { kind: 'row', index: rowOf(cell, position.size) };
  const house = blocksOf(position).find(({ cells }) => cells.includes(cell)) ?? row;
  const text = sentences(trouble, say('hint-look', { places: houseName(position, house) }));
  return { heading, text, houses: [house] };
}
