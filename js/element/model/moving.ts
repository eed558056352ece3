/** Where an arrow key takes the cursor. */

import { cellsIn, hasCell } from '../../grids.js';
import { columnOf, rowOf } from '../geometry.js';
import type { Position } from './position.js';

const clamp = (value: number, last: number) => Math.max(0, Math.min(last, value));

/** One step jumps any gap. A longer move ends on the last cell that way. */
export function movedCursor(position: Position, rows: number, columns: number): number {
  const { cursor, size } = position;
  const row = clamp(rowOf(cursor, size) + rows, size - 1);
  const aim = row * size + clamp(columnOf(cursor, size) + columns, size - 1);
  if (hasCell(position, aim)) return aim;
  const isBack = rows + columns < 0;
  const ahead = cellsIn(position).filter(
    (cell) =>
      (isBack ? cell < cursor : cell > cursor) &&
      (rows !== 0 || rowOf(cell, size) === rowOf(cursor, size)) &&
      (columns !== 0 || columnOf(cell, size) === columnOf(cursor, size)),
  );
  if (isBack) ahead.reverse();
  return (Math.abs(rows + columns) === 1 ? ahead[0] : ahead.at(-1)) ?? cursor;
}
