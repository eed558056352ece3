/**
 * The second tap of a double tap would land on whatever the first one uncovered or moved there. So
 * after a press, a small invisible shield lies on that spot for a moment.
 */

import { element } from './page.js';

const DOUBLE_TAP_MS = 400;

/** These stay where they are, and are meant to be pressed again at once. */
const REPEATING = '[data-repeats], [role=gridcell], input, select, textarea, label';

export function setUpDoubleTaps(): void {
  const root = document.documentElement;
  let timer = 0;
  let [isOver, isHeld] = [true, false];
  const lower = () => isOver && !isHeld && root.classList.remove('shielded');

  // An open dialog makes the rest of the page inert, so each has a shield of its own.
  for (const parent of [document.body, ...document.querySelectorAll('dialog')]) {
    const shield = parent.appendChild(Object.assign(element('span'), { className: 'shield' }));
    shield.addEventListener('pointerdown', () => {
      isHeld = true;
    });
    shield.addEventListener('mousedown', (event) => event.preventDefault());
  }
  // A finger that came down in time must still find the shield when its click is sent.
  for (const type of ['pointerup', 'pointercancel']) {
    addEventListener(type, () => {
      isHeld = false;
      if (isOver) setTimeout(lower, 50);
    });
  }

  function raise(event: MouseEvent): void {
    const target = event.composedPath()[0] as Element;
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard || target.closest(REPEATING) || !target.closest('button, summary, dialog'))
      return;
    if (target.matches('.shield')) return;
    root.style.setProperty('--tap-x', `${event.clientX}px`);
    root.style.setProperty('--tap-y', `${event.clientY}px`);
    root.classList.add('shielded');
    isOver = false;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      isOver = true;
      lower();
    }, DOUBLE_TAP_MS);
  }
  addEventListener('click', raise, { capture: true });
}
