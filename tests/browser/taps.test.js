// A tap does what the player meant.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HARD } from '../support/puzzles.js';
import {
  BLANK,
  EASY,
  EASY_SOLUTION,
  linkTo,
  MISTYPED,
  middleOf,
  quickly,
  SHORT_PHONE,
  TALL_PHONE,
  until,
  useBrowser,
  withDigits,
} from './visit.js';

const visit = useBrowser();
const play = (t) => visit(t, { ...TALL_PHONE, address: linkTo(EASY) });

/** Taps twice on the part of a sheet's button that lies over the keypad, if any of them does. */
async function doubleTapOverKeypad({ page, doubleTap }, buttons) {
  const key = await page.locator('.keypad button').nth(3).boundingBox();
  for (const button of await buttons.all()) {
    const box = await button.boundingBox();
    const [top, bottom] = [
      Math.max(box.y, key.y),
      Math.min(box.y + box.height, key.y + key.height),
    ];
    if (bottom - top < 12) continue;
    return doubleTap(button, { x: key.x + key.width / 2 - box.x, y: (top + bottom) / 2 - box.y });
  }
  assert.fail('No button lies over the keypad.');
}

test('a double tap in the list of a file types no digit', async (t) => {
  const tab = await visit(t, TALL_PHONE);
  await tab.drop('many.txt', Array(20).fill(HARD).join('\n'));
  await tab.dialog.waitFor();
  await doubleTapOverKeypad(tab, tab.button(/^Puzzle/));
  assert.equal(await tab.digits(), HARD);
});

test('a double tap in New game types no digit', async (t) => {
  const tab = await visit(t, TALL_PHONE);
  await tab.button('New game').tap();
  await doubleTapOverKeypad(tab, tab.page.locator('#levels button:visible'));
  await until(() => tab.read('mode'), 'play');
  const games = Object.values(await tab.games());
  assert.deepEqual(
    games.map(({ entries }) => entries.join('')),
    [BLANK],
  );
});

test('a double tap on a repair makes that repair and no more', async (t) => {
  for (const phone of [TALL_PHONE, SHORT_PHONE]) {
    const { paste, button, doubleTap, digits } = await visit(t, phone);
    await paste(withDigits(EASY, { 4: 1 }));
    const repair = button('Change the 1 in r1c5 to 7.');
    await doubleTap(repair, { x: (await repair.boundingBox()).width - 30, y: 18 });
    assert.equal(await digits(), EASY);
  }
});

test('a double tap on a hint’s button goes one stage on, and on Apply applies it', async (t) => {
  const { button, doubleTap, message, digits } = await play(t);
  await button('Hint').tap();
  await doubleTap(button('Tell me more'));
  assert.match(await message(), /Think about the digit 8/);
  await button('Tell me more').tap();
  await doubleTap(button('Apply'));
  assert.equal(await digits(), withDigits(EASY, { 5: 8 }));
});

test('a double click opens a sheet or clears once, and the keys still repeat', async (t) => {
  const { page, button, dialog, load, read, digits } = await visit(t);
  await quickly(page, () => button('Menu').dblclick());
  assert.equal(await dialog.count(), 1);
  await page.keyboard.press('Escape');
  await load({ grid: EASY, rules: { diagonals: true } }, 'enter');
  await quickly(page, () => button('Clear').dblclick());
  assert.deepEqual((await read('puzzle')).rules, { diagonals: true });
  await button('Skip').dblclick();
  await button('7').dblclick();
  assert.equal(await digits(), withDigits(BLANK, { 2: 7, 3: 7 }));
});

test('a second tap that is held past the moment of a double tap is still no press', async (t) => {
  const { page, button, dialog } = await visit(t);
  const { x, y } = await middleOf(button('Menu'));
  await quickly(page, () => page.mouse.click(x, y).then(() => page.mouse.down()));
  await page.waitForTimeout(600);
  await page.mouse.up();
  assert.equal(await dialog.count(), 1);
  await page.waitForSelector(':root:not(.shielded)');
  await page.mouse.click(x, y);
  assert.equal(await dialog.count(), 0);
});

test('a key that is tapped right after a quick drag counts', async (t) => {
  const { page, context, cells, button, label } = await play(t);
  const [start, key] = [await middleOf(cells.nth(54)), await middleOf(button('1'))];
  const session = await context.newCDPSession(page);
  const began = Date.now() / 1000;
  // The stamps make it a flick, however slowly the events arrive.
  for (const [at, type] of ['touchStart', ...Array(6).fill('touchMove'), 'touchEnd'].entries()) {
    const touchPoints = type === 'touchEnd' ? [] : [{ x: start.x + 14 * at, y: start.y }];
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: began + at * 0.008,
    });
  }
  await page.touchscreen.tap(key.x, key.y);
  await until(() => label(56), /notes 1$/);
});

test('Erase on a solved cell, or on any blank that was tapped, leaves the givens', async (t) => {
  const { paste, cells, button, digits, press } = await visit(t, TALL_PHONE);
  await paste(EASY);
  await button('Solve').tap();
  await until(digits, EASY_SOLUTION);
  await cells.nth(2).tap();
  await button('Erase').tap();
  assert.equal(await digits(), EASY);
  await button('Erase').tap();
  await press('Backspace');
  assert.equal(await digits(), EASY);
});

test('keys after the last cell change nothing, and Erase takes back key after key', async (t) => {
  const { page, button, digits, reload } = await visit(t, TALL_PHONE);
  await page.keyboard.type(EASY);
  await button('Skip').tap();
  await button('4').tap();
  assert.equal(await digits(), EASY);
  await button('Erase').tap();
  await button('Erase').tap();
  assert.equal(await digits(), withDigits(EASY, { 79: 0, 80: 0 }));
  await page.keyboard.type('79');
  await reload();
  await button('Skip').tap();
  assert.equal(await digits(), EASY);
});

test('play goes on after Size and rules', async (t) => {
  const { menu, button, cells, read, label } = await play(t);
  await menu('Size and rules');
  await button('Done').tap();
  await cells.nth(2).tap();
  await button('4').tap();
  assert.deepEqual([await read('mode'), await label(2)], ['play', 'Row 1, column 3, 4']);
});

test('Undo stops where play began', async (t) => {
  const { page, button, cells, press, read, digits } = await visit(t, TALL_PHONE);
  await page.keyboard.type(EASY);
  await button('Play').tap();
  await cells.nth(2).tap();
  await press('4', 'Control+z', 'Control+z', 'Control+z');
  assert.deepEqual([await read('mode'), await digits()], ['play', EASY]);
  assert.equal(await button('Undo').getAttribute('aria-disabled'), 'true');
});

test('unlocking the givens and locking them again costs no Undo', async (t) => {
  const { menu, button, cells, press, digits } = await play(t);
  await cells.nth(2).tap();
  await press('4');
  await menu('Edit the givens');
  await button('Play').tap();
  await button('Undo').tap();
  assert.equal(await digits(), EASY);
});

test('Solve during play asks first, and what it shows is never the player’s own', async (t) => {
  const { page, button, cells, press, digits, status, message, giveUp, dialog } = await play(t);
  const played = withDigits(EASY, { 2: 1 });
  await cells.nth(2).tap();
  await press('1');
  await button('Solve').tap();
  await button('Keep playing', dialog).tap();
  assert.equal(await digits(), played);
  await giveUp();
  await until(digits, EASY_SOLUTION);
  for (const key of ['4', 'Delete', '4', 'h']) {
    await press(key);
    assert.deepEqual(
      [await digits(), await message()],
      [EASY_SOLUTION, 'The solution is showing.'],
    );
  }
  assert.doesNotMatch(await status(), /Well done/);
  await page.locator('ninefold-board').evaluate((board) => board.check());
  assert.equal(await message(), 'The solution is showing.');
  await button('Hide it').tap();
  assert.equal(await digits(), played);
  await button('Check').tap();
  await until(message, '1 digit is wrong: r1c3.');
});

test('a repair during play says which given it changes, and play goes on', async (t) => {
  const { button, read, status } = await visit(t, { ...TALL_PHONE, address: linkTo(MISTYPED) });
  await button(/^Change the/)
    .first()
    .tap();
  await until(status, /One solution/);
  assert.equal(await read('mode'), 'play');
});
