/** A new puzzle to play, by level. */

import type { Level } from 'ninefold';
import { notify } from './notice.js';
import { board, focusBoard, messageOf, pool } from './page.js';

let work = new AbortController();

export async function startNewGame(level: Level): Promise<void> {
  work.abort();
  const mine = new AbortController();
  work = mine;
  const cancel = () => {
    mine.abort();
    notify(undefined);
  };
  board.addEventListener('update', () => mine.abort(), { signal: mine.signal });
  notify({ text: `Making a new ${level} puzzle…`, action: ['Cancel', cancel] });
  try {
    const { grid } = await pool.generate({ level, signal: mine.signal });
    if (mine.signal.aborted) return;
    board.load(grid);
    focusBoard();
  } catch (error) {
    if (!mine.signal.aborted) notify({ text: messageOf(error), isBad: true });
    mine.abort();
  }
}
