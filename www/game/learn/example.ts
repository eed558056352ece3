/** A technique's drawn example, which a worker finds. */

import type { Puzzle, Step, Technique } from 'ninefold';
import { messageOf } from '../../ui/error-words.js';
import { element, pool } from '../../ui/page.js';
import { say } from '../../ui/words.js';

/** An example is the same on every visit. */
const SEED = 1;

let work = new AbortController();

/** Draws it, unless it is there already. The search for any other is given up. */
export async function drawExample(place: HTMLElement, { id }: Technique): Promise<void> {
  work.abort();
  if (place.querySelector('ninefold-board')) return;
  work = new AbortController();
  const { signal } = work;
  const note = (text: string, className: string) =>
    place.replaceChildren(Object.assign(element('p', text), { className }));
  note(say('learn-drawing'), 'faint');
  try {
    const { position } = await pool.generate({ technique: id, seed: SEED, signal });
    const step = position && (await pool.hint(position, { signal }));
    if (step) draw(place, position, step);
  } catch (error) {
    if (!signal.aborted) note(messageOf(error), 'bad');
  }
}

function draw(place: HTMLElement, position: Puzzle, step: Step): void {
  const board = element('ninefold-board');
  board.toggleAttribute('readonly', true);
  place.replaceChildren(board);
  board.load(position);
  board._showStep(step);
}
