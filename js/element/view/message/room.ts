/** Fits a message into what the screen has left below the grid, so that both can be seen at once. */

import { setVariables } from '../dom.js';

/** In pixels. Words that have this much room may scroll within it. */
const ENOUGH = 160;
const GAP = 4;

export class Room {
  constructor(
    private readonly grid: HTMLElement,
    private readonly keys: HTMLElement[],
  ) {}

  /** `words` is the part of the card that scrolls. */
  fit(card: HTMLElement, words: HTMLElement, mayHideKeys: boolean): void {
    this.release(words);
    const needed = words.scrollHeight;
    // A few lines are shown whole, even if what follows them falls off the screen.
    if (needed <= Math.min(ENOUGH, innerHeight - this.topOf(words))) return;
    const below = card.getBoundingClientRect().bottom - words.getBoundingClientRect().bottom;
    const taken = () => Math.ceil(this.topOf(words) + below + GAP);
    this.hideKeys(mayHideKeys && innerHeight - taken() < Math.min(ENOUGH, needed));
    setVariables(words, { taken: taken() });
    if (needed > words.clientHeight) words.tabIndex = 0;
  }

  release(words: HTMLElement): void {
    this.hideKeys(false);
    setVariables(words, { taken: 0 });
    words.removeAttribute('tabindex');
  }

  /** Where it would be on the screen, with the top of the grid in view. */
  private topOf(node: HTMLElement): number {
    return node.getBoundingClientRect().top - Math.min(0, this.grid.getBoundingClientRect().top);
  }

  private hideKeys(isHidden: boolean): void {
    for (const row of this.keys) row.classList.toggle('away', isHidden);
  }
}
