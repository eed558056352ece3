// A newspaper's puzzle, as a phone's camera would see it.

import { pick } from './game.js';

/** @typedef {import('../random.js').Random} Random */

/** Strokes of a pen for the digits from 1, on a page of 10 by 14. */
const STROKES = [
  'M2 4 6 0 5 14',
  'M1 3C3-2 11 0 7 6L1 14 9 13',
  'M1 2C8-3 11 5 4 6 12 7 8 17 1 12',
  'M4 0 0 9 10 9M7 4 6 14',
  'M9 0 3 1 2 6C12 3 10 17 1 13',
  'M7 0C-2 6 1 16 6 14 12 10 6 4 2 10',
  'M0 1 9 0 4 14M3 8 9 7',
  'M8 2C4-3-2 3 5 7 12 12 3 17 1 12 1 8 8 6 8 2',
  'M8 1C0-2-1 9 8 5L8 1 7 14',
];

const PROSE = 'Fill the grid so that every row, column and box holds each digit once. '.repeat(9);

/**
 * @typedef {object} Print
 * @property {ArrayLike<number>} givens a square of any size
 * @property {ArrayLike<number>} [entries]
 * @property {number} [degrees] how far it is turned
 * @property {string} [more] SVG to lay over it, with ten units to a cell
 */

/**
 * @param {Print} print
 * @param {Random} random
 */
function gridOf({ givens, entries = [], more = '' }, random) {
  const size = Math.sqrt(givens.length);
  const boxSide = Math.ceil(Math.sqrt(size));
  const lines = Array.from({ length: size + 1 }, (_, at) => {
    const path = `M0 ${at * 10}h${size * 10}M${at * 10} 0v${size * 10}`;
    return `<path d="${path}" stroke="#222" stroke-width="${at % boxSide ? 0.25 : 0.7}"/>`;
  });
  const digits = Array.from(givens, (given, cell) => {
    const [x, y] = [(cell % size) * 10 + 5, Math.floor(cell / size) * 10 + 5];
    if (given) return `<text x="${x}" y="${y + 2.6}">${given.toString(36).toUpperCase()}</text>`;
    const stroke = STROKES[(entries[cell] ?? 0) - 1];
    const place = `translate(${x} ${y}) rotate(${random(16) - 6}) scale(0.${42 + random(10)})`;
    const pen = 'fill="none" stroke="#349" stroke-linecap="round"';
    return stroke ? `<path d="${stroke}" transform="${place} translate(-5 -7)" ${pen}/>` : '';
  });
  const type = 'font-size="7.4" font-family="sans-serif" text-anchor="middle" fill="#222"';
  return `<svg viewBox="-1 -1 ${size * 10 + 2} ${size * 10 + 2}" ${type}>${[...lines, ...digits, more].join('')}</svg>`;
}

/**
 * @param {Print} print
 * @param {Random} random
 */
export function paperPage(print, random) {
  const tilt = () => `${random(30) - 15}deg`;
  const { degrees = random(20) - 10 } = print;
  return `<style>
    body { height: 100vh; margin: 0; overflow: hidden; background: #654; perspective: 160vmin }
    article { position: absolute; inset: calc(50% - 60vmin); padding: 0 26vmin; overflow: hidden;
      background: linear-gradient(${random(360)}deg, #e4dfd0, ${pick(random, ['#a9a498', '#cfcabb'])});
      font: 2.3vmin serif; color: #222;
      transform: rotateX(${tilt()}) rotateY(${tilt()}) rotate(${degrees}deg) }
    h1 { margin: 1vmin 0; border-bottom: 0.4vmin solid }
  </style>
  <article><div style="height: 20vmin; overflow: hidden">${PROSE}</div>
  <h1>Sudoku 1,482</h1>${gridOf(print, random)}<p>${PROSE}</p></article>`;
}
