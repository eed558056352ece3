/** From a photo or a screenshot to the board: choose it, wait, check it, or show where its grid is. */

import type { Corner, Reading } from 'ninefold/picture';
import { openGame } from '../storage/saving.js';
import { closeDialog, showDialog } from '../ui/dialogs.js';
import { board, byId, focusBoard } from '../ui/page.js';
import { say } from '../ui/words.js';
import { draggedCorners, setUpCorners, showCorners } from './corners.js';
import { ask, startReader } from './reader.js';
import { handleReviewKey, reviewedPuzzle, setUpReview, showReview } from './review.js';
import { takeShared } from './shared.js';

type Stage = 'choose' | 'wait' | 'review' | 'corners';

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
  byId('picture-back').onclick = () => review();
  byId('picture-another').onclick = choosePicture;
  dialog.addEventListener('keydown', (event) => {
    if (dialog.dataset.stage === 'review') handleReviewKey(event);
  });
  dialog.addEventListener('close', () => {
    if (!dialog.open) current = undefined;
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
  if (!dialog.open) showDialog('picture');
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
    asked.reading = answer.reading;
    review(answer.reading);
  } else if (answer.trouble.startsWith('picture-declined')) askForCorners(answer.trouble, corners);
  else show('choose', answer.trouble);
}

function review(reading?: Reading): void {
  show('review');
  showReview(reading);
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
  openGame(() => board.load(isBegun ? { grid, entries } : { grid }, isBegun ? 'play' : 'enter'));
  board.editRules = false;
  closeDialog();
  focusBoard();
}
