// A seeded run of random taps, keys, reloads and double taps. `visit` fails it on any logged error.
// NINEFOLD_RANDOM_SEEDS sets how many runs there are.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom, HARD } from '../support/puzzles.js';
import { KILLER, range } from './variants.js';
import { EASY, linkTo, quickly, TALL_PHONE, useBrowser } from './visit.js';

const visit = useBrowser();

const SEEDS = Number(process.env.NINEFOLD_RANDOM_SEEDS ?? 1);
const STEPS = 250;

const KEYS = [
  ...'1234567890nxch. ',
  ...['Backspace', 'Delete', 'Enter', 'Escape', 'Shift+Digit3', 'Shift+ArrowRight', 'ArrowDown'],
  ...Array(4).fill('Control+z'),
  'Control+y',
];

/** What a page cannot come back from by itself, and Delete, which is meant to touch another game. */
const AVOIDED = /^(Print|Open a file|Delete)$/;
/** These say which given they change. */
const REPAIR = /^(Change|Move|Swap|Shift) |^Add givens/;

/** Runs in the page: the middle and the name of each control that a finger could reach. */
function reachable() {
  const board = document.querySelector('ninefold-board');
  const dialog = document.querySelector('dialog[open]');
  const roots = dialog ? [dialog] : [document, board.shadowRoot];
  const controls = roots.flatMap((root) => [...root.querySelectorAll('button, summary, label')]);
  return controls.flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = { x: x + width / 2, y: y + height / 2 };
    const found = control.getRootNode().elementFromPoint(middle.x, middle.y);
    return control.contains(found) ? { ...middle, name: control.textContent.trim() } : [];
  });
}

function snapshot() {
  const games = Object.entries(localStorage).filter(([key]) => key.startsWith('ninefold.game.'));
  return {
    key: `ninefold.${sessionStorage.getItem('ninefold.current')}`,
    state: JSON.parse(document.querySelector('ninefold-board').state),
    games: Object.fromEntries(games.map(([key, text]) => [key, JSON.parse(text).state])),
  };
}

const workIn = ({ seconds: _, cursor: __, ...rest }) => rest;

for (const seed of range(SEEDS)) {
  test(`random use changes no given in play and no other game: seed ${seed}`, async (t) => {
    const tab = await visit(t, { ...TALL_PHONE, address: linkTo(HARD) });
    const { page } = tab;
    await tab.load(KILLER);
    await tab.load(EASY);
    const random = createRandom(seed + 1);
    const pick = (items) => items[random(items.length)];
    const settle = () => page.waitForSelector(':root:not(.shielded)');

    async function tapControl(times) {
      await settle();
      const control = pick((await page.evaluate(reachable)).filter((it) => !AVOIDED.test(it.name)));
      await quickly(page, async () => {
        for (let tap = 0; tap < times; tap++) await page.touchscreen.tap(control.x, control.y);
      });
      return `${times} × ${control.name}`;
    }
    const ACTS = [
      ...Array(6).fill(() => tapControl(1)),
      ...Array(3).fill(() => tapControl(2)),
      ...Array(6).fill(async () => {
        const key = pick(KEYS);
        // Space and Enter would press whichever button has the focus.
        if (/^( |Enter)$/.test(key) && (await page.locator('button:focus').count()))
          return 'nothing';
        await page.keyboard.press(key);
        return key;
      }),
      ...Array(5).fill(async () => {
        if (await tab.dialog.count()) return 'nothing';
        await page.evaluate(() => scrollTo(0, 0));
        const count = await tab.cells.count();
        await tab.swipe(...range(1 + random(2)).map(() => random(count)));
        return 'a touch of the grid';
      }),
      () => (random(2) ? tab.reload().then(() => 'a reload') : 'nothing'),
    ];

    const story = [];
    const mended = new Set();
    let before = await page.evaluate(snapshot);
    let movesInPlay = 0;
    for (let step = 0; step < STEPS; step++) {
      story.push(await pick(ACTS)());
      const now = await page.evaluate(snapshot);
      const about = `after ${story.slice(-8).join(', ')}`;
      if (REPAIR.test(story.at(-1).slice(4))) mended.add(now.key);
      if (now.key === before.key && before.state.mode === 'play' && !mended.has(now.key)) {
        assert.deepEqual(now.state.givens, before.state.givens, about);
        if (now.state.mode !== 'play') assert.match(story.at(-1), /Edit the givens|Unlock/, about);
        movesInPlay += Number(now.state.undo.length !== before.state.undo.length);
      }
      for (const [key, game] of Object.entries(before.games)) {
        const isKept = game.givens.some(Boolean) || game.rules.cages;
        if (key !== before.key && isKept) assert.deepEqual(now.games[key], game, about);
        else if (key !== now.key && isKept) {
          assert.deepEqual(workIn(now.games[key]), workIn(before.state), about);
        }
      }
      before = now;
    }
    assert.ok(movesInPlay > 0);
  });
}
