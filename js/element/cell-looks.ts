/** How each cell looks, and what a screen reader says of it. */

import { conflicts, type Placement } from '../index.js';
import type { Game } from './game.js';
import { ALL_CELLS, bitOf, columnOf, digitsOf, rowOf } from './geometry.js';
import { COLOURS, digitsIn, peersOf } from './position.js';

export interface CellLook {
  digit: number;
  marks: { digit: number; classes: string }[];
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

export function cellLooks(game: Game): CellLook[] {
  const { position, scene, selection, flags } = game;
  const digits = scene?.digits ?? digitsIn(position);
  const clashes = digits.some(Boolean) ? conflicts(digits).flatMap(({ cells }) => cells) : [];
  // A hint's drawing is clearer without the selection's highlights.
  const isTeaching = Boolean(scene?.houses ?? scene?.cells ?? scene?.walk);
  const focus = selection.length === 1 && !isTeaching ? selection[0] : undefined;
  const peers = focus === undefined ? [] : peersOf(focus);
  const armed = game.pen === 'colour' ? 0 : game.armed;
  const same = armed || (focus === undefined ? 0 : digits[focus]);
  const step = scene?.step;
  const linked = step?.links.flatMap(({ from, to }) => [...from, ...to]);
  // A single's links lead from digits on the grid to the places that they rule out.
  const ruledOut = step?.links
    .filter(({ from, strong }) => !strong && from.every(({ cell }) => digits[cell]))
    .flatMap(({ to }) => to);

  return ALL_CELLS.map((cell) => {
    const digit = digits[cell] ?? 0;
    const given = Boolean(position.givens[cell]);
    const placed = bitsAt(step?.place, cell);
    const removed = bitsAt(step?.eliminate, cell);
    const links = bitsAt(linked, cell);
    const blocked = bitsAt(ruledOut, cell);
    // Without links to draw from, the digit to place is shown at full size.
    const proposed = links ? 0 : (digitsOf(placed)[0] ?? 0);
    const bits = ((scene?.marks ?? position.marks)[cell] ?? 0) | placed | removed | links;
    const marks = digit || proposed ? [] : digitsOf(bits);
    const colour = scene?.walk ? undefined : COLOURS[(position.colours[cell] ?? 0) - 1];
    const states = {
      clash: clashes.includes(cell),
      wrong: !scene?.walk && game.wrong.some((it) => it.cell === cell && it.digit === digit),
      core: flags.core?.includes(cell),
      undecided: flags.undecided?.includes(cell),
      pattern: scene?.cells?.includes(cell),
    };
    const content = digit ? `${digit}${given ? ', given' : ''}` : 'empty';
    const spoken = namesOf({
      [`marks ${marks.join(' ')}`]: marks.length > 0,
      [`coloured ${colour}`]: colour,
      clashes: states.clash,
      wrong: states.wrong,
      'may be wrong': states.core,
      undecided: states.undecided,
      'part of the hint': states.pattern,
      [`place ${digitsOf(placed)}`]: placed,
      [`remove ${digitsOf(removed).join(' ')}`]: removed,
    });
    const highlights = {
      source: digit && links,
      peer: peers.includes(cell),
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
      classes: namesOf({ given, proposed, ...states, ...highlights, [`${colour}`]: colour }).join(
        ' ',
      ),
      label: [`Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`, content, ...spoken].join(
        ', ',
      ),
      isSelected: selection.includes(cell),
      isLocked: given && position.mode === 'play',
      isInvalid: states.clash || states.wrong,
    };
  });
}
