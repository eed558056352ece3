/** How each cell looks, and what a screen reader says of it. */

import type { Placement } from '../../../index.js';
import { bitOf, columnOf, digitsOf, rowOf, symbolOf } from '../../geometry.js';
import type { Game } from '../../model/game.js';
import { COLOURS, clashesIn, digitsIn, type Position } from '../../model/position.js';
import type { Scene } from '../../model/scene.js';
import { cellPhrases } from '../../rules/names.js';
import { isClassic, peersOf } from '../../rules/rule-set.js';
import { label, say } from '../../words.js';

export interface NoteLook {
  digit: number;
  classes: string;
}

export interface CellLook {
  digit: number;
  marks: NoteLook[];
  /** Absent where the marks stand in their table. */
  corners: NoteLook[] | undefined;
  classes: string;
  label: string;
  isSelected: boolean;
  isLocked: boolean;
  isInvalid: boolean;
}

const namesOf = (states: Record<string, unknown>) =>
  Object.keys(states).filter((name) => states[name]);

const bitsAt = (placements: readonly Placement[] | undefined, at: number) =>
  (placements ?? []).reduce(
    (bits, { cell, digit }) => (cell === at ? bits | bitOf(digit) : bits),
    0,
  );

const symbolsOf = (bits: number) => digitsOf(bits).map(symbolOf).join(' ');

const isFromSolution = ({ solution, entries }: Position, cell: number) =>
  solution[cell] && solution[cell] !== entries[cell];

export function cellLooks(game: Game, scene: Scene | undefined): CellLook[] {
  const { position, sketch, flags } = game;
  const { size, painted } = position;
  const selection = sketch?.cells ?? game.selection;
  const digits = scene?.digits ?? digitsIn(position);
  const clashes = new Set(clashesIn(position, digits));
  const faulty = new Set(flags.faultyRules?.flatMap(({ cells }) => cells));
  const phrases = isClassic(position) ? [] : cellPhrases(position);
  // A hint's drawing is clearer without the selection's highlights.
  const isTeaching = Boolean(scene?.houses ?? scene?.cells ?? scene?.walk);
  const focus = selection.length === 1 && !isTeaching && !sketch ? selection[0] : undefined;
  const peers = new Set(focus === undefined ? [] : peersOf(position, focus));
  const armed = game.pen === 'colour' ? 0 : game.armed;
  const same = armed || (focus === undefined ? 0 : digits[focus]);
  const step = scene?.step;
  // A step's arrows point into the table of marks.
  const showsCorners = !step && !scene?.walk && position.corners.some(Boolean);
  const linked = step?.links.flatMap(({ from, to }) => [...from, ...to]);
  // A single's links lead from digits on the grid to the places that they rule out.
  const ruledOut = step?.links
    .filter(({ from, strong }) => !strong && from.every(({ cell }) => digits[cell]))
    .flatMap(({ to }) => to);

  return digits.map((digit, cell) => {
    const given = Boolean(position.givens[cell]);
    const placed = bitsAt(step?.place, cell);
    const removed = bitsAt(step?.eliminate, cell);
    const links = bitsAt(linked, cell);
    const blocked = bitsAt(ruledOut, cell);
    // Without links to draw from, the digit to place is shown at full size.
    const proposed = links ? 0 : (digitsOf(placed)[0] ?? 0);
    const bits = ((scene?.marks ?? position.marks)[cell] ?? 0) | placed | removed | links;
    const marks = digit || proposed ? [] : digitsOf(bits);
    const corners = digit || !showsCorners ? 0 : (position.corners[cell] ?? 0);
    const colour = scene?.walk ? undefined : COLOURS[(position.colours[cell] ?? 0) - 1];
    const states = {
      clash: clashes.has(cell),
      wrong: !scene?.walk && game.wrong.some((it) => it.cell === cell && it.digit === digit),
      core: flags.core?.includes(cell),
      faulty: faulty.has(cell),
      undecided: flags.undecided?.includes(cell),
      pattern: scene?.cells?.includes(cell),
    };
    const region = painted[cell] ?? 0;
    const spoken = label(
      say('cell-place', { row: rowOf(cell, size) + 1, column: columnOf(cell, size) + 1 }),
      digit ? symbolOf(digit) : say('cell-empty'),
      digit > 0 && given && say('cell-given'),
      marks.length > 0 && say('cell-marks', { digits: symbolsOf(bits) }),
      corners > 0 && say('cell-corners', { digits: symbolsOf(corners) }),
      colour && say(`colour-${colour}.cell`),
      ...namesOf(states).map((state) => say(`cell-state.${state}`)),
      placed > 0 && say('cell-to-place', { digits: symbolsOf(placed) }),
      removed > 0 && say('cell-to-remove', { digits: symbolsOf(removed) }),
      region > 0 && say('cell-painted', { region }),
      ...(phrases[cell] ?? []),
    );
    const highlights = {
      source: digit && links,
      shown: position.mode === 'play' && !scene?.digits && isFromSolution(position, cell),
      peer: peers.has(cell),
      cursor: sketch && cell === position.cursor,
      same: digit && digit === same,
    };
    return {
      digit: digit || proposed,
      marks: marks.map((mark) => ({
        digit: mark,
        classes: namesOf({
          same: mark === same,
          placed: placed & bitOf(mark),
          removed: removed & bitOf(mark),
          linked: links & ~blocked & bitOf(mark),
          blocked: blocked & bitOf(mark),
        }).join(' '),
      })),
      corners: showsCorners
        ? digitsOf(corners).map((note) => ({
            digit: note,
            classes: note === same ? 'corner same' : 'corner',
          }))
        : undefined,
      classes: namesOf({ given, proposed, ...states, ...highlights, [`${colour}`]: colour }).join(
        ' ',
      ),
      label: spoken,
      isSelected: selection.includes(cell),
      isLocked: given && position.mode === 'play',
      isInvalid: states.clash || states.wrong,
    };
  });
}
