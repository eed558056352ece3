/** The page: one board, and what surrounds it. */

import { init } from 'ninefold';
import { setUpActions } from './actions.js';
import { drawClock, setUpClock } from './clock.js';
import { openDialog, setUpDialogs, showDialog } from './dialogs.js';
import { setUpDoubleTaps } from './double-taps.js';
import { setUpEditing } from './editing.js';
import { messageOf } from './error-words.js';
import { setUpImporting } from './importing.js';
import { setUpNewGame } from './new-game.js';
import { clearNotice } from './notice.js';
import { setUpOffline } from './offline.js';
import { board, byId, focusBoard } from './page.js';
import { restoreGame } from './saving.js';
import { isOn, setUpSettings } from './settings.js';
import { setUpSharing } from './sharing.js';
import { drawStatus, setUpStatus, solvePuzzle } from './status.js';
import { setUpTimes } from './times.js';
import { setUpTitle } from './title.js';

function drawSurroundings(): void {
  document.body.dataset.mode = board.mode;
  document.body.classList.toggle('solution-shown', board.solutionShown && board.mode === 'play');
  // Entering a puzzle row by row needs each key to write at once.
  const digitFirst = isOn('digit-first') && board.mode === 'play';
  if (board.digitFirst !== digitFirst) board.digitFirst = digitFirst;
  drawClock();
}

function onKey(event: KeyboardEvent): void {
  if (openDialog() || event.defaultPrevented) return;
  const isOnControl = (event.composedPath()[0] as Element).matches(
    'button, summary, input, select',
  );
  const solves = !isOnControl && board.mode === 'enter' && !board.editRules;
  if (event.key === '?') showDialog('help');
  else if (event.key === 'Enter' && solves) solvePuzzle();
  else board.handleKey(event);
}

function start(): void {
  board.addEventListener('update', () => {
    clearNotice();
    drawSurroundings();
  });
  board.addEventListener('message', clearNotice);
  setUpSettings(() => {
    drawSurroundings();
    drawStatus();
  });
  restoreGame();
  setUpEditing(drawStatus);
  setUpTimes(drawStatus);
  setUpTitle();
  setUpStatus();
  setUpDialogs();
  setUpDoubleTaps();
  setUpActions();
  setUpNewGame();
  setUpSharing();
  focusBoard();
  setUpClock();
  setUpImporting();
  document.addEventListener('keydown', onKey);
  setUpOffline();
}

init().then(start, (error) => {
  Object.assign(byId('status'), { textContent: messageOf(error), className: 'bad' });
});
