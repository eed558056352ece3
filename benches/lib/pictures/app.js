// The screen of a made-up Sudoku app, in a random style.

import { CELLS, pick, sees } from './game.js';

/** @typedef {import('../random.js').Random} Random */
/** @typedef {import('./game.js').Game} Game */
/** @typedef {ReturnType<typeof createStyle>} Style */

/** The network has seen none of these. Where one is not installed, the browser takes another. */
export const UNSEEN_FONTS = ['Lato', 'Cantarell', 'Karla', 'Cabin', 'Manrope', 'Caladea'];

const SCREENS = [
  { width: 390, height: 844, scale: 3, side: 0.96 },
  { width: 412, height: 915, scale: 2, side: 0.94 },
  { width: 360, height: 720, scale: 1.5, side: 0.9 },
  { width: 360, height: 740, scale: 1, side: 0.98 },
  { width: 1440, height: 900, scale: 1, side: 0.34 },
  { width: 1920, height: 1080, scale: 1, side: 0.22 },
  { width: 820, height: 1180, scale: 1.5, side: 0.8 },
];

/** @param {Random} random */
export function createStyle(random) {
  const [isDark, hue] = [random(5) < 2, random(360)];
  /** From the cells' colour, at 0, to the strongest ink, at 100. */
  const shade = (/** @type {number} */ strength, saturation = 8, ownHue = hue) =>
    `hsl(${ownHue} ${saturation}% ${isDark ? 12 + strength * 0.84 : 99 - strength * 0.92}%)`;
  return {
    shade,
    screen: pick(random, SCREENS),
    font: pick(random, UNSEEN_FONTS),
    size: 0.52 + random(32) / 100,
    page: shade(pick(random, [0, 0, 4, 12]), 30),
    thin: shade(12 + random(35)),
    thick: shade(35 + random(65), pick(random, [8, 8, 60])),
    lines: pick(random, ['solid', 'solid', 'solid', 'solid', 'dashed', 'tiles', 'tiles', 'boxes']),
    hasBorder: random(4) > 0,
    shadesBoxes: random(6) === 0,
    entries: pick(random, ['tint', 'tint', 'tint', 'grey', 'weight', 'both', 'ground', 'reverse']),
    selection: pick(random, ['none', 'tint', 'tint', 'inverse', 'disc', 'frame']),
    lightsPeers: random(2) === 0,
    sameDigit: pick(random, ['none', 'tint', 'tint', 'selection']),
    marksMistakes: random(2) === 0,
    notes: pick(random, ['keypad', 'keypad', 'centre']),
    selected: random(81),
  };
}

/**
 * @param {Style} style
 * @param {boolean} isGiven
 */
function digitLook({ entries, shade }, isGiven) {
  const isTinted = isGiven ? entries === 'reverse' : ['tint', 'both'].includes(entries);
  const plain = shade(!isGiven && entries === 'grey' ? 58 : 92);
  const isBold = isGiven && ['weight', 'both'].includes(entries);
  return `color:${isTinted ? shade(64, 75) : plain};font-weight:${isBold ? 700 : 400};`;
}

/**
 * @param {Game} game
 * @param {Style} style
 * @param {number} cell
 */
function cellLook({ givens, entries, solution }, style, cell) {
  const { shade, selected, selection, sameDigit } = style;
  const digitAt = (/** @type {number} */ at) => givens[at] || entries[at];
  const isOddBox = (Math.floor(cell / 27) + Math.floor((cell % 9) / 3)) % 2 === 1;
  const isShaded = style.entries === 'ground' ? givens[cell] : style.shadesBoxes && isOddBox;
  const isPeer = selection !== 'none' && style.lightsPeers && sees(cell, selected);
  const isSame = selection !== 'none' && digitAt(cell) && digitAt(cell) === digitAt(selected);
  const strength = (isShaded ? 10 : 0) + (isPeer ? 6 : 0);
  let look = `${digitLook(style, Boolean(givens[cell]))}background:${shade(strength, isPeer ? 45 : 8)};`;
  if (style.marksMistakes && entries[cell] && entries[cell] !== solution[cell]) {
    look += `color:${shade(55, 80, 2)};`;
  }
  const highlights = {
    tint: `background:${shade(20, 70)};`,
    inverse: `background:${shade(60, 65)};color:${shade(0)};`,
    disc: `background:radial-gradient(closest-side,${shade(60, 65)} 88%,${shade(strength)} 92%);color:${shade(0)};`,
    frame: `box-shadow:inset 0 0 0 3px ${shade(55, 75)};`,
  };
  const highlight = cell === selected ? selection : isSame && sameDigit;
  return (
    look + (Reflect.get(highlights, highlight === 'selection' ? selection : `${highlight}`) ?? '')
  );
}

/**
 * @param {number[]} notes
 * @param {Style} style
 */
function notesIn(notes, style) {
  if (style.notes === 'centre') return `<small>${notes.slice(0, 6).join('')}</small>`;
  const place = (/** @type {number} */ it) => `${Math.ceil(it / 3)}/${((it - 1) % 3) + 1}`;
  return `<p>${notes.map((it) => `<small style="grid-area:${place(it)}">${it}</small>`).join('')}</p>`;
}

/**
 * @param {Game} game
 * @param {Style} style
 */
export function appPage(game, style) {
  const { screen, lines, shade } = style;
  const side = Math.round(screen.width * screen.side);
  const cellOf = (/** @type {number} */ cell) => {
    const content =
      game.givens[cell] || game.entries[cell] || notesIn(game.notes[cell] ?? [], style);
    return `<div style="${cellLook(game, style, cell)}">${content}</div>`;
  };
  const boxes = CELLS.slice(0, 9).map((box) => {
    const first = Math.floor(box / 3) * 27 + (box % 3) * 3;
    return `<section>${[0, 1, 2, 9, 10, 11, 18, 19, 20].map((it) => cellOf(first + it)).join('')}</section>`;
  });
  const isTiled = lines === 'tiles';
  const gaps = isTiled ? shade(14, 30) : style.thick;
  const keys = CELLS.slice(1, 10).map((digit) => `<b>${digit}</b>`);
  return `<style>
    * { box-sizing: border-box; margin: 0; min-width: 0; min-height: 0 }
    body { width: ${side}px; margin: 12px auto; background: ${isTiled ? gaps : style.page};
      color: ${shade(85)}; font: 16px/1 ${style.font}, sans-serif }
    header, nav { display: flex; justify-content: space-between; gap: 3px; margin: 14px 0 }
    main, section, p { display: grid; grid-template: repeat(3, 1fr) / repeat(3, 1fr) }
    main { height: ${side}px; gap: ${isTiled ? 5 : 2}px; background: ${gaps};
      padding: ${style.hasBorder ? 2 : 0}px; font-size: ${(side / 9) * style.size}px }
    section { gap: ${{ tiles: 2, solid: 1 }[lines] ?? 0}px; background: ${isTiled ? gaps : style.thin} }
    section > div, p { display: grid; place-items: center; border-radius: ${isTiled ? 5 : 0}px }
    section > div { border: dashed ${style.thin}; border-width: ${lines === 'dashed' ? '0 1px 1px 0' : 0} }
    p { width: 94%; height: 94% }
    small { font-size: ${side / 36}px; font-weight: 400; opacity: 0.7 }
    b { flex: 1; padding: 10px 0; border-radius: 6px; background: ${shade(8, 40)};
      font-size: ${side / 14}px; text-align: center }
  </style>
  <header><span>9:41</span><span>5G 87%</span></header>
  <header><span>Medium</span><span>Mistakes 1/3</span><span>12:48</span></header>
  <main>${boxes.join('')}</main>
  <nav>${keys.join('')}</nav>
  <nav><span>Undo</span><span>Erase</span><span>Notes</span><span>Hint</span></nav>`;
}
