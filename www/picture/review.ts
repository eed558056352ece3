/** The straightened picture beside its reading, in which the player can retype any cell. */

import type { Pixels, Reading } from 'ninefold/picture';
import { button, byId, element } from '../ui/page.js';
import { say } from '../ui/words.js';
import { Draft } from './draft.js';
import { cellLabel, statusOf } from './draft-words.js';

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };
const ERASERS = ['0', '.', 'Backspace', 'Delete'];

/** Each cell has a place on the picture, and a radio button in the reading. */
const cells = Array.from({ length: 81 }, () => {
  const radio = Object.assign(element('input'), { type: 'radio', name: 'picture-cell' });
  const digit = element('span');
  return { radio, digit, label: element('label', radio, digit), onPicture: element('i') };
});
const keys = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) => {
  const key = button(digit ? String(digit) : say('picture-blank'), () =>
    edit(() => draft.type(digit)),
  );
  return Object.assign(key, { value: String(digit) });
});
const own = byId<HTMLInputElement>('picture-own');

let draft: Draft;

export const reviewedPuzzle = () => draft.puzzle;

export function setUpReview(): void {
  for (const [cell, { radio, label, onPicture }] of cells.entries()) {
    radio.addEventListener('change', () => select(cell));
    onPicture.addEventListener('click', () => select(cell));
    byId('picture-reading').append(label);
    byId('picture-marks').append(onPicture);
  }
  byId('picture-keys').append(...keys);
  own.addEventListener('change', () => edit(() => draft.setOwn(own.checked)));
}

/** Without a reading, it shows the last one again. */
export function showReview(reading?: Reading): void {
  if (reading) {
    draft = new Draft(reading);
    paint(reading.straightened);
  }
  draw();
  (cells[draft.selected ?? -1]?.radio ?? byId('picture-accept')).focus();
}

export function handleReviewKey(event: KeyboardEvent): void {
  const { key, target } = event;
  const step = ARROWS[key];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[1-9]$/.test(key)) edit(() => draft.type(Number(key)));
  else if (ERASERS.includes(key)) edit(() => draft.type(0));
  else if (key === 'Enter' && target instanceof HTMLInputElement) byId('picture-accept').click();
  else if (step) select(draft.selected === undefined ? 0 : (draft.selected + step + 81) % 81);
  else return;
  event.preventDefault();
}

function select(cell: number): void {
  draft.selected = cell;
  draw();
  cells[cell]?.radio.focus();
}

function edit(change: () => void): void {
  const isInGrid = byId('picture-reading').contains(document.activeElement);
  change();
  draw();
  if (isInGrid) cells[draft.selected ?? -1]?.radio.focus();
}

function paint({ data, width, height }: Pixels): void {
  const canvas = Object.assign(byId<HTMLCanvasElement>('picture-straight'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(Uint8ClampedArray.from(data), width), 0, 0);
}

function draw(): void {
  const { digits, isOwn, selected } = draft;
  for (const [cell, { radio, digit, label, onPicture }] of cells.entries()) {
    digit.textContent = String(digits[cell] || '');
    radio.checked = cell === selected;
    radio.setAttribute('aria-label', cellLabel(draft, cell));
    for (const { classList } of [label, onPicture]) {
      classList.toggle('own', isOwn[cell]);
      classList.toggle('doubt', Boolean(draft.doubtAt(cell)));
      classList.toggle('selected', cell === selected);
    }
  }
  const doubt = draft.doubtAt(selected);
  const likely = doubt ? [digits[doubt.cell], ...doubt.digits] : [];
  for (const key of keys) {
    key.disabled = selected === undefined;
    key.classList.toggle('doubt', likely.includes(Number(key.value)));
  }
  own.disabled = !digits[selected ?? -1];
  own.checked = !own.disabled && Boolean(isOwn[selected ?? -1]);
  byId('picture-status').textContent = statusOf(draft);
}
