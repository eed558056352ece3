/** A list of puzzles to pick from, each with a thumbnail. */

import type { BarePuzzle } from '../puzzles.js';
import { button, element } from './page.js';
import { thumbnail } from './thumbnail.js';
import { say } from './words.js';

const PAGE_LENGTH = 50;

/** The first line is its name. */
export function puzzleButton(
  puzzle: BarePuzzle,
  [name = '', ...details]: (Node | string)[],
  run: () => void,
): HTMLButtonElement {
  const node = button(thumbnail(puzzle), run);
  const lines = details.flatMap((detail) => [' ', element('small', detail)]);
  node.append(element('span', element('b', name), ...lines));
  node.className = 'puzzle';
  return node;
}

/** Rows are made a page at a time, since a file may hold a hundred thousand. */
export function fillList(
  list: HTMLElement,
  count: number,
  row: (index: number) => Node[],
  from = 0,
) {
  list.replaceChildren();
  const addPage = (first: number) => {
    const end = Math.min(count, first + PAGE_LENGTH);
    const rows = Array.from({ length: end - first }, (_, at) => element('li', ...row(first + at)));
    list.append(...rows);
    if (first > from) rows[0]?.querySelector('button')?.focus();
    if (end === count) return;
    const more = list.appendChild(element('li'));
    more.append(
      button(say('puzzles-show-more'), () => {
        more.remove();
        addPage(end);
      }),
    );
  };
  addPage(from);
  list.scrollTop = 0;
}
