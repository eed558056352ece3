/** The puzzle as a link, or as text in any format. */

import { candidates, format } from 'ninefold';
import { showDialog } from './dialogs.js';
import { writeFragment } from './link.js';
import { board, byId, messageOf } from './page.js';
import type { State } from './records.js';

type Style = NonNullable<Parameters<typeof format>[1]>;

const output = byId<HTMLTextAreaElement>('share-text');
const style = byId<HTMLSelectElement>('share-style');
const progress = byId<HTMLInputElement>('share-progress');

export function setUpSharing(): void {
  for (const control of [style, progress]) control.addEventListener('change', drawText);
  byId('copy').addEventListener('click', copy);
  byId('send').addEventListener('click', () => {
    navigator.share({ url: output.value }).catch((error: Error) => {
      if (error.name !== 'AbortError') byId('share-result').textContent = error.message;
    });
  });
}

export function showSharing(): void {
  drawText();
  showDialog('share');
}

function drawText(): void {
  byId('share-result').textContent = '';
  byId('send').hidden = style.value !== 'link' || !('share' in navigator);
  output.classList.toggle('link', style.value === 'link');
  try {
    output.value = textOf(JSON.parse(board.state));
  } catch (error) {
    output.value = '';
    byId('share-result').textContent = messageOf(error);
  }
}

function textOf(state: State): string {
  if (style.value === 'link') {
    return new URL(writeFragment(state, progress.checked), location.href).href;
  }
  if (board.unfinished) throw new Error(`${board.unfinished} Only a link can carry them.`);
  const { rules } = board.puzzle;
  const puzzle = { grid: progress.checked ? board.value : state.givens, rules };
  if (style.value !== 'candidates') return format(puzzle, style.value as Style);
  const marks = state.marks.map((bits) => (progress.checked && bits) || 2 ** state.size - 1);
  const open = candidates({ ...puzzle, candidates: marks });
  return format({ ...puzzle, candidates: open }, 'candidates');
}

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(output.value);
    byId('share-result').textContent = 'Copied.';
  } catch {
    output.focus();
    output.select();
    byId('share-result').textContent = 'The clipboard is closed to this page. Copy the selection.';
  }
}
