/** The sets of digits that can fill each cage. Only digits on the grid count, and never notes. */

import { digitCount } from '../../grids.js';
import { _internal } from '../../index.js';
import { allDigits, bitOf } from '../geometry.js';
import type { Layer } from './layers.js';
import { digitsIn, givensOf, type Position } from './position.js';

export const hasSums = ({ rules }: Position) => Boolean(rules.cages?.some(({ sum }) => sum));

export const cagesIn = (position: Position) =>
  hasSums(position)
    ? _internal.combinations({ ...givensOf(position), grid: digitsIn(position) })
    : [];

/** For each cell, the digits that are in no combination of its cage. */
export function unusedDigits(position: Position): Layer {
  const unused = position.givens.map(() => 0);
  for (const { cells, combinations } of cagesIn(position)) {
    // A wrong digit may leave none at all, and then the player needs the notes most.
    if (!combinations?.length) continue;
    const used = combinations.flat().reduce((bits, digit) => bits | bitOf(digit), 0);
    const others = allDigits(digitCount(position)) & ~used;
    for (const cell of cells) unused[cell] = (unused[cell] ?? 0) | others;
  }
  return unused;
}
