/** Typing a puzzle's givens row by row, as one types a text. */

import { cellsIn } from '../../grids.js';
import * as edits from './edits.js';
import type { Game } from './game.js';
import { showsSolution } from './position.js';

const BY_PERSON = { byPerson: true };

function write(game: Game, cells: readonly number[], digit: number, cursor: number): void {
  const changes = cells.map((cell) => ({ cell, digit }));
  game.edit({ ...edits.setGivens(game.position, changes), cursor }, BY_PERSON);
}

/** Writes a given, or with 0 skips a cell, and moves on. Keys after the last cell do nothing. */
export function typeGiven(game: Game, digit: number): void {
  const { cursor } = game.position;
  const cells = cellsIn(game.position);
  const last = cells.at(-1);
  if (game.typedCell === last) return;
  // With no cell to go on to, a Skip out of the blue could only lose a digit.
  if (digit === 0 && cursor === last && game.typedCell === undefined) return;
  write(
    game,
    digit ? [cursor] : game.selection,
    digit,
    cells.find((cell) => cell > cursor) ?? cursor,
  );
  game.typedCell = cursor;
}

/** Erases the selected cells. On a blank in a run of keys, it may take back the last key instead. */
export function eraseGivens(game: Game, mayStepBack: boolean): void {
  const { position, typedCell, selection } = game;
  const isBlank = !selection.some((cell) => position.givens[cell]);
  if (isBlank && showsSolution(position)) {
    game.edit(edits.hideSolution(position), BY_PERSON);
  } else if (mayStepBack && typedCell !== undefined && (isBlank || typedCell === position.cursor)) {
    write(game, [typedCell], 0, typedCell);
    game.typedCell = cellsIn(position)
      .filter((cell) => cell < typedCell)
      .at(-1);
  } else write(game, selection, 0, position.cursor);
}
