/** The timer. It runs while a game is unfinished and can be seen. */

import { conflicts } from 'ninefold';
import { openDialog, showDialog } from './dialogs.js';
import { clockText } from './messages.js';
import { board, byId } from './page.js';
import { isOn } from './settings.js';

const isPlaying = () => board.mode === 'play' && !board.empty;
const isFinished = () =>
  board.value.every(Boolean) && conflicts({ ...board.puzzle, grid: board.value }).length === 0;

export function setUpClock(): void {
  setInterval(() => {
    if (document.hidden || openDialog() || !isPlaying() || isFinished()) return;
    board.seconds += 1;
    drawClock();
  }, 1000);
  byId('paused').addEventListener('close', () => board.classList.remove('paused'));
}

export function pause(): void {
  board.classList.add('paused');
  showDialog('paused');
}

export function drawClock(): void {
  byId('clock').hidden = !isPlaying() || !isOn('timer');
  byId('time').textContent = clockText(board.seconds);
}
