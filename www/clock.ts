/** The timer. It runs while a game is unfinished, can be seen, and is being played. */

import { openDialog, showDialog } from './dialogs.js';
import { clockText } from './messages.js';
import { board, byId } from './page.js';
import { currentKey } from './saving.js';
import { isOn } from './settings.js';
import * as storage from './storage.js';

const PAUSED = 'paused';

const isPlaying = () => board.mode === 'play' && !board.empty;
const isFinished = () => board.solved || board.solutionShown || board.puzzle.grid.every(Boolean);
const isInterrupted = () => document.hidden || openDialog() || board.walking || board.editRules;

export function setUpClock(): void {
  setInterval(() => {
    if (!isPlaying() || isInterrupted() || isFinished()) return;
    board.seconds += 1;
    drawClock();
  }, 1000);
  byId('paused').addEventListener('close', () => {
    board.classList.remove('paused');
    storage.remove(PAUSED);
  });
  if (storage.read(PAUSED) === currentKey()) pause();
}

export function pause(): void {
  storage.write(PAUSED, currentKey());
  board.classList.add('paused');
  showDialog('paused');
}

export function drawClock(): void {
  byId('clock').hidden = !isPlaying() || !isOn('timer');
  byId('time').textContent = clockText(board.seconds);
}
