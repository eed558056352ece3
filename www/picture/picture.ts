/** From a photo or a screenshot to the board: choose it, wait, check it, or show where its grid is. */

import { countSolutions } from 'ninefold';
import type { Corner, Reading } from 'ninefold/picture';
import { openGame } from '../storage/saving.js';
import { closeDialog, showDialog } from '../ui/dialogs.js';
import { clearNotice, notify } from '../ui/notice.js';
import { board, byId, focusBoard } from '../ui/page.js';
import { say } from '../ui/words.js';
import { areAlike, draggedCorners, setUpCorners, showCorners } from './corners.js';
import { ask, startReader } from './reader.js';
import { beginReview, handleReviewKey, reviewedPuzzle, setUpReview, showReview } from './review.js';
import { takeShared } from './shared.js';

type Stage = 'choose' | 'wait' | 'review' | 'corners';

const CORNERS_MAY_HELP = ['picture-declined.no-grid', 'picture-declined.other-size'];

const dialog = byId<HTMLDialogElement>('picture');

/** Another picture, or closing the dialog, makes an answer that is on its way stale. */
let current: { file: Blob; reading?: Reading } | undefined;

export function setUpPictures(): void {
  setUpReview();
  setUpCorners();
  for (const id of ['camera', 'gallery']) {
    const picker = byId<HTMLInputElement>(`picture-${id}`);
    byId(`picture-${id}-button`).onclick = () => picker.click();
    picker.addEventListener('change', () => {
      if (picker.files?.[0]) openPicture(picker.files[0]);
      picker.value = '';
    });
  }
  byId('picture-accept').onclick = accept;
  byId('picture-adjust').onclick = () => askForCorners('picture-drag', current?.reading?.corners);
  byId('picture-again').onclick = () => read([...draggedCorners()]);
  byId('picture-back').onclick = review;
  byId('picture-another').onclick = choosePicture;
  dialog.addEventListener('keydown', (event) => {
    if (dialog.dataset.stage === 'review') handleReviewKey(event);
  });
  dialog.addEventListener('close', () => {
    if (!dialog.open) leave();
  });
  takeShared().then((file) => file && openPicture(file));
}

export function choosePicture(): void {
  current = undefined;
  startReader();
  show('choose', 'picture-choose');
}

export function openPicture(file: Blob): void {
  current = { file };
  read();
}

function show(stage: Stage, words?: string): void {
  dialog.dataset.stage = stage;
  byId('picture-name').textContent = say(`picture-stage.${stage}`);
  const status = byId('picture-status');
  status.textContent = words ? say(words) : '';
  if (!dialog.open) {
    clearNotice();
    showDialog('picture');
  }
  // The button that was pressed is gone.
  status.focus();
}

async function read(corners?: Corner[]): Promise<void> {
  const asked = current;
  if (!asked) return;
  show('wait', 'picture-wait');
  const answer = await ask({ file: asked.file, corners });
  if (asked !== current) return;
  if ('reading' in answer) {
    const { reading } = answer;
    beginReview(
      reading,
      Boolean(asked.reading && areAlike(asked.reading.corners, reading.corners)),
    );
    asked.reading = reading;
    review();
  } else if (corners || CORNERS_MAY_HELP.includes(answer.trouble))
    askForCorners(answer.trouble, corners);
  else show('choose', answer.trouble);
}

function review(): void {
  show('review');
  showReview();
}

/** A stray tap beside the sheet must not cost the player's corrections. */
function leave(): void {
  const left = current;
  current = undefined;
  if (!left?.reading) return;
  const resume = () => {
    current = left;
    review();
  };
  notify({ text: say('picture-left'), action: [say('picture-left.resume'), resume] });
}

async function askForCorners(words: string, corners: Corner[] | undefined): Promise<void> {
  const asked = current;
  const picture = asked && (await createImageBitmap(asked.file).catch(() => undefined));
  if (asked !== current) return;
  if (!picture) return show('choose', 'picture-undecoded');
  showCorners(picture, corners);
  picture.close();
  byId('picture-back').hidden = !asked.reading;
  byId('picture-another').hidden = Boolean(asked.reading);
  show('corners', words);
}

function accept(): void {
  const { grid, entries } = reviewedPuzzle();
  const isBegun = entries.some(Boolean);
  const mode = isBegun || countSolutions(grid, { limit: 2 }) === 1 ? 'play' : 'enter';
  current = undefined;
  openGame(() => board.load(isBegun ? { grid, entries } : { grid }, mode));
  board.editRules = false;
  closeDialog();
  focusBoard();
}
