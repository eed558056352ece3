/** One line of news at the foot of the screen, with at most one thing to do about it. */

import { button, byId, element, refill } from './page.js';
import { say, sentences } from './words.js';

export interface Notice {
  text: string;
  isBad?: boolean;
  /** Otherwise the next change to the board clears it. */
  stays?: boolean;
  action?: [label: string, run: () => void];
}

let shown: Notice | undefined;

export function notify(notice: Notice | undefined): void {
  shown = notice;
  const box = byId('notice');
  box.classList.toggle('bad', Boolean(notice?.isBad));
  if (!notice) {
    refill(box);
    return;
  }
  const close = button('×', () => notify(undefined));
  close.setAttribute('aria-label', say('notice-dismiss'));
  close.className = 'quiet';
  refill(
    box,
    element('p', notice.text),
    ...(notice.action ? [button(...notice.action)] : []),
    close,
  );
}

/** Puts a sentence before the news that is there, which keeps its button. */
export function addToNotice(text: string): void {
  notify({ ...shown, text: sentences(text, shown?.text) });
}

/** Takes this notice down, unless another has replaced it. */
export function dismiss(notice: Notice): void {
  if (shown === notice) notify(undefined);
}

export function clearNotice(): void {
  if (shown && !shown.stays) notify(undefined);
}
