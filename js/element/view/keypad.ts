/** The on-screen digits, and the row of tools. */

import { digitCount, overlaps, timesOfEachDigit } from '../../grids.js';
import { CLASSIC_SIZE, LARGEST_SIZE, range, symbolOf } from '../geometry.js';
import type { Game, Pen } from '../model/game.js';
import type { Tool } from '../model/keys.js';
import { COLOURS, digitsIn } from '../model/position.js';
import { isOnCorner, numberedKind, takesNumber } from '../rules/kinds.js';
import { isClassic } from '../rules/rule-set.js';
import { label, say } from '../words.js';
import type { Controls } from './controls.js';
import { html, setAttributes, setText, setVariables, svg } from './dom.js';

const ICONS: Record<Tool, string> = {
  undo: 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H9a5 5 0 0 0 0 10h3',
  erase: 'M9 5h12v14H9l-7-7zm3 4 6 6m0-6-6 6',
  skip: 'M3 12h13m-5-5 5 5-5 5m9-11v12',
  notes: 'm4 20 1-5L16 4l4 4L9 19zm9-13 4 4',
  corner: 'M4 4h16v16H4zm3.5 3.5h2v2h-2zm7 0h2v2h-2z',
  colour: 'M12 3c4 5 6.5 8 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 11 8 8 12 3z',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  zoom: 'M10 4a6 6 0 1 0 .01 0m4.5 10.5L21 21M7 10h6m-3-3v6',
  whole: 'M3 3h7v7H3zm11 0h7v7h-7zM3 14h7v7H3zm11 0h7v7h-7zM8 8h8v8H8z',
  rules: 'M4 4h16v16H4zm0 8h8V4m0 8h8m-4 0v8',
  done: 'm4 13 5 5L20 7',
};

/** These change what lies under the finger. The other keys may be pressed again at once. */
const MOVING: readonly string[] = ['hint', 'whole', 'rules', 'done'];

const MOST_IN_A_ROW = 10;
/** The keys for a sum or another number, as a telephone has them. */
const NUMERALS = [...range(9, 1), 0];

export class Keypad {
  // The keyboard has its own digits, so these would be needless tab stops.
  private readonly keys = [...range(LARGEST_SIZE, 1), 0].map((digit) => {
    const left = html('small', { class: 'left' });
    const number = html('small', {}, digit > 9 ? `${digit}` : '');
    const face = [html('span', {}, symbolOf(digit)), ' ', left, number];
    const button = html('button', { type: 'button', tabindex: -1, 'data-repeats': '' }, ...face);
    return { digit, button, left };
  });
  private readonly tools = Object.entries(ICONS).map(([tool, d]) => {
    const icon = svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d }));
    const button = html('button', { type: 'button' }, icon, say(`tool-${tool}`));
    button.toggleAttribute('data-repeats', !MOVING.includes(tool));
    return { tool: tool as Tool, button };
  });
  readonly digitRow = group(
    'keypad',
    say('keypad'),
    this.keys.map(({ button }) => button),
  );
  readonly toolRow = group(
    'tools',
    say('tools'),
    this.tools.map(({ button }) => button),
  );
  /** N and C press a button that has no focus, so a screen reader would not say what changed. */
  readonly penNews = html('span', { class: 'spoken', 'aria-live': 'polite' });
  private pen: Pen = 'digit';

  constructor(
    private readonly game: Game,
    controls: Controls,
  ) {
    for (const { digit, button } of this.keys) {
      button.addEventListener('click', () => controls.press(digit));
    }
    for (const { tool, button } of this.tools) {
      button.addEventListener('click', () =>
        tool === 'erase' ? controls.pressErase() : controls.run({ kind: tool }),
      );
    }
  }

  draw(isDigitFirst: boolean, offersRules: boolean): void {
    this.drawKeys(isDigitFirst);
    const { position, pen, armed, scene, sketch, isZoomed } = this.game;
    for (const row of [this.digitRow, this.toolRow]) row.hidden = Boolean(scene?.walk);
    if (pen !== this.pen) setText(this.penNews, say(`pen-${pen}`));
    this.pen = pen;
    const isPlaying = !sketch && position.mode === 'play';
    const isEntering = !sketch && !isPlaying;
    const showsOneGrid = isZoomed && overlaps(position);
    const shown: Partial<Record<Tool, boolean>> = {
      skip: isEntering,
      notes: isPlaying,
      corner: isPlaying,
      colour: isPlaying,
      hint: !sketch,
      zoom: position.size > CLASSIC_SIZE && !showsOneGrid,
      whole: showsOneGrid,
      rules: isEntering && (offersRules || !isClassic(position)),
      done: Boolean(sketch),
    };
    const pressed: Partial<Record<Tool, boolean>> = {
      notes: pen === 'mark',
      corner: pen === 'corner',
      colour: pen === 'colour',
      erase: isDigitFirst && !sketch ? armed === 0 : undefined,
      zoom: overlaps(position) ? undefined : isZoomed,
    };
    for (const { tool, button } of this.tools) {
      button.hidden = shown[tool] === false;
      setPressed(button, pressed[tool]);
      // Unlike `disabled`, this lets the button keep the focus.
      const isSpent = (tool === 'undo' || tool === 'redo') && !this.game.mayTravel(tool);
      setAttributes(button, { 'aria-disabled': isSpent });
    }
  }

  private drawKeys(isDigitFirst: boolean): void {
    const { position, armed, sketch } = this.game;
    const pen = sketch ? 'digit' : this.game.pen;
    const isPainting = sketch?.kind === 'region';
    const usual = range(pen === 'colour' ? COLOURS.length : digitCount(position), 1);
    const takesDigits = !sketch || isPainting || isOnCorner(sketch.kind);
    const shown = takesDigits ? usual : NUMERALS;
    const rows = Math.ceil(shown.length / MOST_IN_A_ROW);
    setAttributes(this.digitRow, { 'data-pen': pen, 'data-rows': rows });
    this.digitRow.classList.toggle('lettered', digitCount(position) > CLASSIC_SIZE);
    setVariables(this.digitRow, {
      columns: Math.ceil(shown.length / rows),
      'ninefold-square-columns': shown === NUMERALS ? 5 : Math.ceil(Math.sqrt(shown.length)),
    });
    const digits = digitsIn(position);
    const times = timesOfEachDigit(position) ?? 0;
    const isCounted = position.mode === 'play' && pen !== 'colour' && !sketch && times > 0;
    const chosen = isPainting ? sketch.region : armed;
    const hasChoice = isPainting || (isDigitFirst && !sketch);
    for (const { digit, button, left } of this.keys) {
      const missing = Math.max(0, times - digits.filter((it) => it === digit).length);
      const isFinished = isCounted && missing === 0;
      const colour = pen === 'colour' ? COLOURS[digit - 1] : undefined;
      button.hidden = !shown.includes(digit);
      setText(left, isFinished ? '✓' : '');
      // The style sheet writes it, so that it is no part of the key's name.
      setAttributes(left, { 'data-left': isCounted && !isFinished ? missing : '' });
      setPressed(button, hasChoice ? chosen === digit : undefined);
      setAttributes(button, {
        class: colour ?? (isFinished ? 'finished' : ''),
        'aria-label': label(
          symbolOf(digit),
          digit > 9 && digit,
          colour && say(`colour-${colour}`),
          isFinished && say('key-finished'),
        ),
        'aria-description': isCounted && !isFinished ? say('key-left', { count: missing }) : '',
        'aria-disabled': !takesDigits && !takesNumber(numberedKind(sketch.kind)),
      });
    }
  }
}

function group(part: string, name: string, buttons: HTMLElement[]): HTMLElement {
  const row = html('div', { part, class: part, role: 'group', 'aria-label': name }, ...buttons);
  // The focus stays in the grid, so that typing can go on after a click.
  row.addEventListener('mousedown', (event) => event.preventDefault());
  return row;
}

function setPressed(button: HTMLElement, isPressed: boolean | undefined): void {
  if (isPressed === undefined) button.removeAttribute('aria-pressed');
  else setAttributes(button, { 'aria-pressed': isPressed });
}
