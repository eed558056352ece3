/** The three stages of a hint, as scenes: where to look, what to look for, and the step. */

import { candidates, type Placement, type Step } from '../../index.js';
import { cellName, digitsOf, listOf, rowOf, symbolOf } from '../geometry.js';
import * as edits from '../model/edits.js';
import { addNote, toPuzzle } from '../model/notes.js';
import { digitsIn, type Position } from '../model/position.js';
import type { Scene } from '../model/scene.js';
import { blocksOf } from '../rules/rule-set.js';
import { say } from '../words.js';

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

export const NO_TECHNIQUES = 'Ninefold has no step-by-step techniques for this kind of puzzle.';

/** More places than this are shown and not named. */
const MOST_NAMED = 6;
const MOST_LINKS_WITH_HOUSES = 8;

export function stepHint(position: Position, step: Step): Hint {
  const touched = [...step.place, ...step.eliminate].map(({ cell }) => cell);
  const cells = [...new Set(step.cells.length > 0 ? step.cells : touched)];
  const byHouses = step.houses.length > 0 && step.houses.length <= MOST_NAMED;
  const names = byHouses
    ? step.houses.map(houseName)
    : cells.map((cell) => cellName(cell, position.size));
  const place = names.length > MOST_NAMED ? 'the outlined cells' : listOf(names);
  const where = byHouses ? { houses: step.houses } : { cells };
  const result = step.place.length > 0 ? 'It fills a cell.' : 'It rules out candidates.';
  // A grid full of candidates would only bury a single.
  const needsMarks = step.eliminate.length > 0 || step.links.some(({ strong }) => strong);
  const marks = needsMarks ? [...candidates(toPuzzle(position))] : undefined;
  return {
    stages: [
      { heading: 'Where to look', text: `Look at ${place}.`, ...where },
      { heading: step.name, text: `Look for this technique in ${place}. ${result}`, ...where },
      { ...stepScene(step), marks },
    ],
    step,
    after: edits.takeStep(position, step),
    lastLabel: 'Apply',
    cell: touched[0],
  };
}

export function stepScene(step: Step): Scene {
  // A long chain passes through so many houses that their outlines would hide its arrows.
  const houses = step.links.length > MOST_LINKS_WITH_HOUSES ? [] : step.houses;
  return { heading: step.name, text: step.text + lettersIn(step), houses, cells: step.cells, step };
}

/** The engine writes every digit as a number. */
function lettersIn({ place, eliminate, links }: Step): string {
  const named = [...place, ...eliminate, ...links.flatMap(({ from, to }) => [...from, ...to])];
  const large = [...new Set(named.map(({ digit }) => digit))].filter((digit) => digit > 9);
  const pairs = large.sort().map((digit) => `${digit} is ${symbolOf(digit)}`);
  return pairs.length > 0 ? ` On the grid, ${listOf(pairs)}.` : '';
}

export function wrongDigitHint(position: Position, cell: number): Hint {
  const heading = 'A wrong digit';
  const text = `The ${symbolOf(position.entries[cell] ?? 0)} in ${cellName(cell, position.size)} is wrong.`;
  return {
    stages: [
      lookAround(position, cell, heading, 'You have placed a wrong digit'),
      { heading, text, cells: [cell] },
    ],
    step: null,
    after: edits.erase(position, [cell]),
    lastLabel: 'Erase it',
    cell,
  };
}

export function missingMarkHint(position: Position, missing: Placement): Hint {
  const { cell, digit } = missing;
  const heading = 'A missing mark';
  return {
    stages: [
      lookAround(position, cell, heading, 'A candidate was wrongly removed'),
      {
        heading,
        text: `The marks in ${cellName(cell, position.size)} leave out its digit.`,
        cells: [cell],
      },
      {
        heading,
        text: `${symbolOf(digit)} cannot be ruled out of ${cellName(cell, position.size)}.`,
        cells: [cell],
      },
    ],
    step: null,
    after: addNote(position, 'marks', [cell], digit),
    lastLabel: 'Put it back',
    cell,
  };
}

/** Where no technique applies: a cell to try, and then its digit. */
export function revealHint(position: Position, solution: ArrayLike<number>): Hint | null {
  const digits = digitsIn(position);
  const counts = Array.from(candidates(toPuzzle(position)), (bits) => digitsOf(bits).length);
  const blanks = [...digits.keys()].filter((cell) => !digits[cell]);
  const [cell] = blanks.sort((a, b) => (counts[a] ?? 0) - (counts[b] ?? 0));
  if (cell === undefined) return null;
  const [name, digit] = [cellName(cell, position.size), solution[cell] ?? 0];
  const heading = 'A cell to try';
  const text = `${NO_TECHNIQUES} Look at ${name}: no blank has fewer candidates.`;
  return {
    stages: [
      { heading, text, cells: [cell] },
      { heading, text: `${name} is ${symbolOf(digit)}.`, cells: [cell] },
    ],
    step: null,
    after: edits.place(position, { cell, digit }),
    firstLabel: 'Reveal it',
    lastLabel: 'Fill it in',
    cell,
  };
}

function houseName({ kind, index }: Step['houses'][number]): string {
  return say(`house-${kind}`, { number: index + 1 });
}

function lookAround(position: Position, cell: number, heading: string, trouble: string): Scene {
  const row = { kind: 'row', index: rowOf(cell, position.size) };
  const house = blocksOf(position).find(({ cells }) => cells.includes(cell)) ?? row;
  return { heading, text: `${trouble}. Look at ${houseName(house)}.`, houses: [house] };
}
