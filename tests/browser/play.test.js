// Playing and learning.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explain, format, solve } from 'ninefold';
import { beforeChain, CHAINED } from './states.js';
import { EASY, EASY_SOLUTION, linkTo, PHONE, until, useBrowser, withDigits } from './visit.js';

const visit = useBrowser();
const play = (t, settings) => visit(t, { address: linkTo(EASY), ...settings });

test('givens are locked, and a placed digit clears the marks that it rules out', async (t) => {
  const { cells, press, button, label, digits } = await play(t);
  await press('9', 'Delete');
  assert.equal(await digits(), EASY);
  await cells.nth(2).click();
  await press('Shift+Digit1', 'n', '4', '2', '2', 'n');
  assert.equal(await label(2), 'Row 1, column 3, empty, notes 1 4');
  await button('Fill notes').click();
  assert.match(await label(2), /notes 1 2 4$/);
  await press('Shift+Digit1');
  assert.match(await label(2), /notes 2 4$/);
  assert.match(await label(11), /notes 2 4 7$/);
  await press('4');
  assert.match(await label(11), /notes 2 7$/);
  assert.match(await label(15), /notes 3 4 7 8$/);
  await press('Backspace');
  assert.match(await label(2), /notes 2 4$/);
});

test('several cells are marked and coloured at once', async (t) => {
  const { page, cells, press, button, label } = await play(t);
  await cells.nth(5).hover();
  await page.mouse.down();
  for (const cell of [6, 7]) await cells.nth(cell).hover();
  await page.mouse.up();
  await cells.nth(2).click({ modifiers: ['ControlOrMeta'] });
  await press('Shift+ArrowRight', '2');
  await button('Colour').click();
  await button('2, green').click();
  for (const cell of [2, 3, 5, 6, 7]) assert.match(await label(cell), /notes 2, coloured green$/);
  assert.match(await label(8), /empty$/);
  await press('c', 'Delete', 'Delete', 'Escape');
  assert.match(await label(2), /empty$/);
  assert.equal(await page.locator('[aria-selected=true]').count(), 0);
});

test('a finger drags across cells to select them', async (t) => {
  const { page, context, cells } = await play(t, PHONE);
  const session = await context.newCDPSession(page);
  for (const [cell, type] of [
    [2, 'touchStart'],
    [11, 'touchMove'],
    [20, 'touchMove'],
  ]) {
    const { x, y } = await cells.nth(cell).boundingBox();
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: x + 20, y: y + 20 }],
    });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await until(() => page.locator('[aria-selected=true]').count(), 3);
});

test('digit first, the highlights, and finished digits', async (t) => {
  const { page, cells, dialog, press, button, digits, reload } = await play(t);
  assert.equal(await page.locator('.peer').count(), 20);
  assert.equal(await page.locator('[role=gridcell].same').count(), 3);
  await button('Menu').click();
  await dialog.getByLabel('digit first').check();
  await press('Escape');
  await reload();
  await button('8').click();
  const eights = [...EASY_SOLUTION].flatMap((digit, cell) => (digit === '8' ? [cell] : []));
  for (const cell of eights) await cells.nth(cell).click();
  assert.equal(await digits(), withDigits(EASY, Object.fromEntries(eights.map((at) => [at, 8]))));
  assert.equal(await button('8, finished').textContent(), '8 ✓');
  await cells.nth(5).click();
  assert.equal((await digits())[5], '0');
});

test('Check marks only wrong digits, Reveal fills one cell, and Restart empties', async (t) => {
  const { page, cells, press, button, menu, label, digits, message } = await play(t);
  await cells.nth(2).click();
  await press('1', 'ArrowRight', '6');
  await button('Check').click();
  await until(message, '1 digit is wrong: r1c3.');
  assert.match(await label(2), /1, wrong$/);
  assert.equal(await digits(), withDigits(EASY, { 2: 1, 3: 6 }));
  await cells.nth(2).click();
  await menu('Reveal cell');
  await until(digits, withDigits(EASY, { 2: 4, 3: 6 }));
  assert.equal(await page.locator('.wrong').count(), 0);
  await menu('Restart');
  assert.equal(await digits(), EASY);
});

test('undo and redo cover digits, Fill notes, Solve and Restart', async (t) => {
  const { page, cells, press, button, menu, giveUp } = await play(t);
  const snapshot = () =>
    page
      .locator('[role=gridcell]')
      .evaluateAll((all) => all.map((cell) => cell.textContent).join());
  const steps = [
    () => press('4'),
    () => button('Fill notes').click(),
    giveUp,
    () => menu('Restart'),
  ];
  await cells.nth(2).click();
  const seen = [await snapshot()];
  for (const step of steps) {
    await step();
    await until(async () => (await snapshot()) !== seen.at(-1), true);
    seen.push(await snapshot());
  }
  for (const [index, expected] of seen.toReversed().slice(1).entries()) {
    await press(index % 2 ? 'Control+z' : 'Meta+z');
    assert.equal(await snapshot(), expected);
  }
  for (const [index, expected] of seen.slice(1).entries()) {
    await press(index % 2 ? 'Control+y' : 'Meta+Shift+z');
    assert.equal(await snapshot(), expected);
  }
});

test('each key says how many of its digit are left', async (t) => {
  const { page, cells, press, button } = await play(t);
  const left = () =>
    page
      .locator('.keypad button:visible .left')
      .evaluateAll((all) => all.map((it) => JSON.parse(getComputedStyle(it, '::after').content)));
  assert.deepEqual(await left(), [...'676764645']);
  await cells.nth(2).click();
  await press('4');
  assert.deepEqual(await left(), [...'676664645']);
  assert.equal(await button('4').getAttribute('aria-description'), '6 left');
});

test('digits go by the key’s place, and letters by its name', async (t) => {
  const { cells, label, press, dialog } = await play(t);
  await cells.nth(2).click();
  const send = (init) =>
    cells.nth(2).evaluate((cell, fields) => {
      cell.dispatchEvent(
        new KeyboardEvent('keydown', {
          bubbles: true,
          composed: true,
          cancelable: true,
          ...fields,
        }),
      );
    }, init);
  const keys = [
    ['AZERTY Shift+1', { code: 'Digit1', key: '1', shiftKey: true }, /notes 1$/],
    [
      'Shift+pad 2 on Windows',
      { code: 'Numpad2', key: 'ArrowDown', modifierNumLock: true },
      /notes 1 2$/,
    ],
    ['AZERTY 4', { code: 'Digit4', key: "'" }, /column 3, 4$/],
    ['pad 2', { code: 'Numpad2', key: '2', modifierNumLock: true }, /column 3, 2$/],
    ['AZERTY Ctrl+Z', { code: 'KeyW', key: 'z', ctrlKey: true }, /column 3, 4$/],
    ['Russian Ctrl+Z', { code: 'KeyZ', key: 'я', ctrlKey: true }, /notes 1 2$/],
  ];
  for (const [name, init, expected] of keys) {
    await send(init);
    assert.match(await label(2), expected, name);
  }
  await press('?');
  assert.match(await dialog.textContent(), /Help and keys/);
});

test('a hint starts from my marks, and draws a chain', async (t) => {
  const { position, step } = beforeChain();
  const { page, paste, press, status, message, label } = await visit(t);
  await paste(format(position, 'candidates'));
  await until(status, /One solution/);
  await press('h', 'h', 'h');
  await until(message, step.name + step.text);
  assert.equal(await page.locator('.overlay .link').count(), step.links.length);
  assert.equal(await page.locator('.removed').count(), step.eliminate.length);
  const [{ cell, digit }] = step.eliminate;
  const marks = async () => /notes ([\d ]+)/.exec(await label(cell))[1];
  assert.ok((await marks()).includes(digit));
  await press('h');
  assert.ok(!(await marks()).includes(digit));
});

test('following hint after hint reaches the solution', async (t) => {
  const { page, digits } = await visit(t, { address: linkTo(CHAINED) });
  await page.locator('ninefold-board').evaluate(async (board) => {
    for (let press = 0; press < 1000 && !board.solved; press++) await board.hint();
  });
  assert.equal(await digits(), solve(CHAINED).join(''));
});

test('a walk goes forwards and back, and leaves the game as it was', async (t) => {
  const { cells, press, menu, button, digits, message } = await play(t);
  const steps = explain(EASY);
  const [{ cell, digit }] = steps[0].place;
  await cells.nth(2).click();
  await press('1');
  await menu('Walk through');
  await until(message, `Step 1 of ${steps.length}: ${steps[0].name}${steps[0].text}`);
  await button('Next').click();
  assert.equal(await digits(), withDigits(EASY, { [cell]: digit }));
  await press('End', '2');
  assert.equal(await digits(), EASY_SOLUTION);
  await press('ArrowLeft');
  await button('Back').click();
  assert.match(await message(), new RegExp(`^Step ${steps.length - 1} of`));
  await press('Escape');
  assert.equal(await digits(), withDigits(EASY, { 2: 1 }));
});
