/** A list of puzzles to pick from, each with a thumbnail. */

import { button, element } from './page.js';
import { sizeOf } from './variants.js';

const SVG = 'http://www.w3.org/2000/svg';
const PAGE_LENGTH = 50;

function thumbnail(givens: ArrayLike<number>): SVGElement {
  const picture = document.createElementNS(SVG, 'svg');
  const size = sizeOf(givens);
  picture.setAttribute('viewBox', `-0.5 -0.5 ${size + 1} ${size + 1}`);
  picture.setAttribute('aria-hidden', 'true');
  const squares = Array.from(givens, (digit, cell) =>
    digit ? `M${(cell % size) + 0.1} ${Math.floor(cell / size) + 0.1}h.8v.8h-.8z` : '',
  );
  picture.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', squares.join(''));
  return picture;
}

export function puzzleButton(
  givens: ArrayLike<number>,
  [name, detail]: [string, string],
  run: () => void,
): HTMLButtonElement {
  const node = button(thumbnail(givens), run);
  node.append(element('span', element('b', name), ' ', element('small', detail)));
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
      button('Show more', () => {
        more.remove();
        addPage(end);
      }),
    );
  };
  addPage(from);
}
