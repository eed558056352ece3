// What a finger expects of the rule editor, on edges, on corners and beside the grid.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { editorOpener } from './editing.js';
import { blankOf } from './variants.js';
import { middleOf, TALL_PHONE, useBrowser } from './visit.js';

const visit = useBrowser();
const openEditor = (t) => editorOpener(visit)(t, TALL_PHONE, ({ button }) => button('Rules').tap());

const gapBetween = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test('a little killer turns with its number, and a second on its place takes a drag', async (t) => {
  const { page, load, button, touch, swipe, type, rules, news } = await openEditor(t);
  const killers = async () =>
    (await rules()).littleKillers.map((it) => `${it.value} ${it.direction} ${it.index}`);
  const clue = (number) => middleOf(page.locator('.art .clue', { hasText: `${number}` }));
  const frame = page.locator('rect.post');
  const isFramed = async (number) => gapBetween(await middleOf(frame), await clue(number)) < 3;
  const sandwiches = [{ side: 'top', index: 1, value: 16 }];
  await load({ grid: blankOf(9), rules: { sandwiches } }, 'enter');
  await button('Little killer').tap();
  await touch(3.5, -0.5).then(() => type(23));
  const [first] = await killers();
  await touch(3.5, -0.5);
  assert.deepEqual([first, await killers()], ['23 down-right 4', ['23 down-left 2']]);

  await swipe(4, 14);
  assert.match(await news(), /add a second clue here/);
  assert.equal(await frame.count(), 0);
  await type(30);
  assert.deepEqual(await killers(), ['23 down-left 2', '30 down-right 4']);
  assert.ok(await isFramed(30));
  for (const number of [23, 30]) {
    await page.touchscreen.tap(...Object.values(await clue(number)));
    assert.ok(await isFramed(number), `${number}`);
  }

  await touch(1.5, -0.5);
  assert.deepEqual([await frame.count(), await page.locator('.way').count()], [0, 1]);
  await type(40);
  assert.ok(await isFramed(40));
  await touch(1.5, -0.5);
  assert.match(await news(), /^The other diagonal can add up to 1 to 9, not 40\./);
  assert.deepEqual(await killers(), ['23 down-left 2', '30 down-right 4', '40 down-right 2']);
});

test('a quadruple gains and loses one digit at a time, and its digits stand apart', async (t) => {
  const { page, choose, button, touch, type, rules, news } = await openEditor(t);
  const digits = async () => (await rules())?.quadruples[0].digits.join('');
  await choose('Draw', 'Quadruple');
  assert.equal(await page.locator('.more div').textContent(), 'Quadruple');
  await touch(4, 4).then(() => type(721));
  const [one, two] = await page
    .locator('.art .digits')
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  assert.ok(two.left - one.right > one.width / 3);
  await touch(7, 7).then(() => touch(4, 4));
  assert.equal(await news(), 'Type a digit to add it. Erase takes away the 7.');
  await type(5);
  assert.equal(await digits(), '1257');
  await touch(4, 4);
  for (const left of ['125', '12', '1', undefined]) {
    await button('Erase').tap();
    assert.equal(await digits(), left);
  }
});

test('a tap on an edge places a dot, and the digit keys give it a number', async (t) => {
  const { choose, button, touch, type, rules, page } = await openEditor(t);
  await page.clock.setFixedTime(0);
  await button('White dot').tap();
  await touch(0.05, 4.5).then(() => touch(7.5, 7.5));
  assert.equal(await rules(), undefined);
  await touch(0.9, 0.5);
  const white = { cells: [0, 1], kind: 'white' };
  assert.deepEqual(await rules(), { pairs: [white] });
  await type(3);
  assert.deepEqual(await rules(), { differences: [{ cells: [0, 1], difference: 3 }] });
  await button('Black dot').tap();
  await touch(4.4, 3.2).then(() => type(4));
  await button('White dot').tap();
  await touch(1.1, 0.5).then(() => type(1));
  assert.deepEqual(await rules(), { pairs: [white], ratios: [{ cells: [31, 22], ratio: 4 }] });
  await button('Erase').tap();
  await button('Erase').tap();

  await choose('Draw', 'Greater-than sign');
  for (const cells of ['0,1', '1,0', '0,1']) {
    await touch(0.9, 0.5);
    assert.deepEqual(
      (await rules()).pairs.map((it) => it.cells.join()),
      [cells],
    );
  }
});

test('news does not name the tool, and a change of tool keeps the margin', async (t) => {
  const { page, button, swipe, prompt } = await openEditor(t);
  const width = async () => (await page.getByRole('grid').boundingBox()).width;
  const whole = await width();
  await button('Region sum').tap();
  await swipe(0, 1, 2);
  await button('Little killer').tap();
  const narrow = await width();
  await button('Cage').tap();
  assert.match(await prompt(), /^Cage: /);
  await button('Erase').tap();
  assert.deepEqual([await prompt(), await width()], ['Removed the region sum line.', narrow]);
  await button('Done').tap();
  assert.deepEqual([narrow < whole, await width()], [true, whole]);
});

test('notes keep clear of the signs on all four edges of their cell', async (t) => {
  const { page, load, cells } = await visit(t, TALL_PHONE);
  const pairs = [1, 9, 11, 19].map((cell) => ({ cells: [10, cell], kind: 'x' }));
  await load({ grid: blankOf(9), rules: { pairs } });
  await cells.nth(10).tap();
  for (const digit of '2468') await page.keyboard.press(`Shift+Digit${digit}`);
  const boxesOf = (locator) =>
    locator.all().then((all) => Promise.all(all.map((it) => it.boundingBox())));
  const [notes, signs] = [
    await boxesOf(cells.nth(10).locator('i')),
    await boxesOf(page.locator('.art .backing')),
  ];
  const overlap = (a, b, start, length) =>
    Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]);
  const depth = (a, b) => Math.min(overlap(a, b, 'x', 'width'), overlap(a, b, 'y', 'height'));
  assert.deepEqual([notes.length, signs.length], [4, 4]);
  for (const note of notes) assert.ok(signs.every((sign) => depth(note, sign) < 1.5));
});
