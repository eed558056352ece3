/** The three stages of a hint, as scenes: where to look, what to look for, and the step. */

import { candidates, type Placement, type Step } from '../index.js';
import * as edits from './edits.js';
import { boxAround, cellName, listOf } from './geometry.js';
import { type Position, toPuzzle } from './position.js';
import type { Scene } from './scene.js';

export interface Hint {
  stages: Scene[];
  step: Step | null;
  /** The position once the hint is followed. */
  after: Position;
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
  const names = byHouses ? step.houses.map(houseName) : cells.map(cellName);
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
  return { heading: step.name, text: step.text, houses, cells: step.cells, step };
}

export function wrongDigitHint(position: Position, cell: number): Hint {
  const heading = 'A wrong digit';
  const text = `The ${position.entries[cell]} in ${cellName(cell)} is wrong.`;
  return {
    stages: [
      lookInBox(cell, heading, 'One of your digits is wrong'),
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
      lookInBox(cell, heading, 'A candidate was wrongly removed'),
      { heading, text: `The marks in ${cellName(cell)} leave out its digit.`, cells: [cell] },
      { heading, text: `${digit} cannot be ruled out of ${cellName(cell)}.`, cells: [cell] },
    ],
    step: null,
    after: edits.restoreMark(position, missing),
    lastLabel: 'Put it back',
    cell,
  };
}

const houseName = ({ kind, index }: Step['houses'][number]) => `${kind} ${index + 1}`;

function lookInBox(cell: number, heading: string, trouble: string): Scene {
  const box = boxAround(cell);
  return { heading, text: `${trouble}. Look at ${houseName(box)}.`, houses: [box] };
}
