/** The timer. It runs while a game is unfinished, can be seen, and is being played. */

import { isFull } from '../puzzles.js';
import { currentKey } from '../storage/saving.js';
import { isOn } from '../storage/settings.js';
import * as storage from '../storage/storage.js';
import { openDialog, showDialog } from '../ui/dialogs.js';
import { clockText } from '../ui/messages.js';
import { board, byId } from '../ui/page.js';

const pauseKey = () => `paused.${currentKey()}`;
const isPlaying = () => board.mode === 'play' && !board.empty;
const isOver = () => board.solved || board.solutionShown || isFull(board.puzzle);
const isInterrupted = () => document.hidden || openDialog() || board.walking || board.editRules;

export function setUpClock(): void {
  setInterval(() => {
    if (!isPlaying() || isInterrupted() || isOver()) return;
    board.seconds += 1;
    drawClock();
  }, 1000);
  if (storage.read(pauseKey()) !== null) pause();
}

export function pause(): void {
  const key = pauseKey();
  const resume = () => {
    board.classList.remove('paused');
    storage.remove(key);
  };
  storage.write(key, 'on');
  board.classList.add('paused');
  showDialog('paused');
  byId('paused').addEventListener('close', resume, { once: true });
}

export function drawClock(): void {
  byId('clock').hidden = !isPlaying() || !isOn('timer');
  byId('time').textContent = clockText(board.seconds);
}
