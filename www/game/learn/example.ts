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
    const example = position && (await clearest(position, signal));
    if (example) draw(place, ...example);
  } catch (error) {
    if (!signal.aborted) note(messageOf(error), 'bad');
  }
}

/** The position and its hint. A digit that can be placed without notes is easier to see so. */
async function clearest(position: Puzzle, signal: AbortSignal): Promise<[Puzzle, Step] | null> {
  const step = await pool.hint(position, { signal });
  if (!step?.place[0]) return step && [position, step];
  const { candidates: _, ...bare } = position;
  const same = await pool.hint(bare, { signal });
  return same?.text === step.text ? [bare, same] : [position, step];
}

function draw(place: HTMLElement, position: Puzzle, step: Step): void {
  const board = element('ninefold-board');
  board.toggleAttribute('readonly', true);
  // Escape would close the step. Here it is for the dialog.
  place.addEventListener('keydown', (event) => event.key === 'Escape' && event.stopPropagation(), {
    capture: true,
  });
  place.replaceChildren(board);
  board.load(position);
  board._showStep(step);
}
