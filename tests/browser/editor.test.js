// The rule editor, by pointer and by keyboard.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blankOf, FIGURES, REGIONS } from './variants.js';
import { EASY, linkTo, PHONE, until, useBrowser } from './visit.js';

const visit = useBrowser();

async function openEditor(t, settings) {
  const tab = await visit(t, settings);
  await tab.menu('Size and rules');
  const editor = tab.page.getByRole('group', { name: 'Rule editor' });
  return {
    ...tab,
    editor,
    choose: (name, label) => editor.getByRole('combobox', { name }).selectOption({ label }),
    rules: async () => (await tab.read('puzzle')).rules,
    news: () => editor.locator('p').textContent(),
    async drag(first, ...rest) {
      await tab.cells.nth(first).hover();
      await tab.page.mouse.down();
      for (const cell of rest) await tab.cells.nth(cell).hover();
      await tab.page.mouse.up();
    },
  };
}

test('every kind of figure is drawn by pointer, and removed again', async (t) => {
  const tab = await openEditor(t, { address: linkTo(EASY) });
  const { cells, editor, choose, drag, button, rules, status } = tab;
  const tap = async (...all) => {
    for (const cell of all) await cells.nth(cell).click();
  };
  const add = async (value) => {
    if (value) await editor.getByRole('spinbutton').fill(`${value}`);
    await button('Add').click();
  };
  for (const cage of FIGURES.cages) await tap(...cage.cells).then(() => add(cage.sum));
  // One quick move covers the cells on its way, and going back takes one off.
  await choose('Draw', 'Thermometer');
  await drag(2, 6, 5).then(() => add());
  await choose('Draw', 'Arrow');
  await drag(20, 22, 32).then(() => add());
  await drag(57, 56, 65, 64).then(() => add(2));
  await choose('Draw', 'Whisper line');
  await drag(43, 44, 53).then(() => add());
  await drag(59, 61).then(() => add(4));
  await choose('Draw', 'Renban line');
  await drag(72, 75).then(() => add());
  await choose('Draw', 'Palindrome');
  await drag(38, 39, 31).then(() => add());
  const signs = {
    white: 'White dot',
    black: 'Black dot',
    x: 'X',
    v: 'V',
    greater: 'Greater-than sign',
  };
  for (const pair of FIGURES.pairs)
    await choose('Draw', signs[pair.kind]).then(() => tap(...pair.cells));
  await choose('Draw', 'Even').then(() => tap(36, 70));
  await choose('Draw', 'Odd').then(() => tap(70));
  assert.deepEqual(await rules(), FIGURES);
  await until(status, /One solution/);

  await choose('Draw', 'Cage');
  await tap(2);
  await button('Remove cage of 9, r1c2 to r2c3').click();
  await button('Erase').click();
  const { thermos: _, ...rest } = FIGURES;
  assert.deepEqual(await rules(), { ...rest, cages: FIGURES.cages.toSpliced(1, 1) });
  await button('Undo').click();
  await button('Undo').click();
  assert.deepEqual(await rules(), FIGURES);
  await button('Play').click();
  assert.equal(await editor.count(), 0);
});

test('the keyboard alone draws, changes and removes, and types no givens meanwhile', async (t) => {
  const { press, choose, rules, news, read, editor, cells, button } = await openEditor(t);
  await press('Enter');
  assert.match(await news(), /Pick a cell first/);
  await press('Shift+ArrowRight', 'Shift+ArrowDown', '1', '0', 'Enter');
  assert.deepEqual(await rules(), { cages: [{ cells: [0, 1, 10], sum: 10 }] });
  await press('Space', 'ArrowUp', 'Space', 'Home', 'Space', '9', '9', 'Backspace', '7', 'Enter');
  assert.deepEqual(await rules(), { cages: [{ cells: [10, 1, 0], sum: 7 }] });
  assert.equal(await news(), 'Added: cage of 7, r2c2, r1c2 and r1c1.');
  await press('Delete');
  assert.equal(await rules(), undefined);

  await choose('Draw', 'Whisper line');
  await cells.first().focus();
  await press(...['Right', 'Down', 'Left', 'Up'].map((way) => `Shift+Arrow${way}`), 'Enter');
  assert.deepEqual(await rules(), { whispers: [{ cells: [0, 1, 10, 9, 0] }] });
  await editor.getByLabel('Anti-king').press('Space');
  assert.equal((await rules()).antiKing, true);
  await press('Control+z');
  assert.equal(await editor.getByLabel('Anti-king').isChecked(), false);
  assert.deepEqual(await read('value'), blankOf(9));
  await cells.first().press('Space');
  await press('Escape', 'Escape', '5');
  assert.deepEqual([await editor.count(), (await read('value'))[0]], [0, 5]);
  await button('Rules').click();
  assert.equal(await editor.count(), 1);
});

test('size, boxes and switches apply at once, and a refused rule changes nothing', async (t) => {
  const tab = await openEditor(t, { address: linkTo(EASY) });
  const { editor, choose, rules, news, read, press, digits, button, cells } = tab;
  await choose('Size', '6×6');
  await choose('Boxes', '3×2');
  await choose('Diagonals', 'Anti /');
  await editor.getByLabel('Non-consecutive').check();
  const chosen = { box: [3, 2], diagonals: 'anti', nonConsecutive: true };
  assert.deepEqual(await read('puzzle'), { grid: blankOf(6), rules: chosen });
  await cells.first().click();
  await editor.getByRole('spinbutton').fill('2.5');
  await press('Enter');
  assert.match(await news(), /Sum must be a whole number/);
  assert.deepEqual(await rules(), chosen);

  await cells.nth(8).click();
  await editor.getByRole('spinbutton').fill('5');
  await press('Enter');
  assert.equal((await rules()).cages.length, 1);
  await button('Clear').click();
  assert.deepEqual(await rules(), chosen);
  await button('Clear').click();
  assert.deepEqual(await read('puzzle'), { grid: blankOf(9) });

  await choose('Size', '7×7');
  await editor.getByLabel('Disjoint groups').click();
  assert.match(await news(), /box/);
  assert.deepEqual(await rules(), { box: false });
  assert.equal(await editor.getByLabel('Disjoint groups').isChecked(), false);
  await tab.reload();
  for (let step = 0; step < 8; step++) await button('Undo').click();
  assert.equal(await digits(), EASY);
});

test('a half-painted jigsaw survives a reload, a link and another game', async (t) => {
  const tab = await openEditor(t, PHONE);
  const { cells, choose, button, status, rules, label, menu, dialog, notice } = tab;
  const paint = async (region) => {
    for (const [cell, its] of REGIONS.entries()) if (its === region) await cells.nth(cell).tap();
  };
  await choose('Size', '4×4');
  await choose('Boxes', 'Jigsaw');
  await paint(0);
  await cells.nth(3).tap();
  const unfinished = /unfinished: region 2 has 1 of 4 cells/;
  await until(status, unfinished);
  await button('Play').tap();
  assert.match(await notice(), unfinished);

  await menu('Share or copy');
  const link = await dialog.getByRole('textbox').inputValue();
  const other = await visit(t, { address: new URL(link).hash });
  assert.match(await other.status(), unfinished);
  await tab.reload();
  await menu('Type a puzzle');
  await menu('Saved games');
  await button(/^4×4/).tap();
  assert.equal(await label(3), 'Row 1, column 4, empty, region 2');

  await button('Rules').tap();
  await choose('Draw', 'Jigsaw region');
  for (const cell of [6, 7, 11]) await cells.nth(cell).tap();
  await paint(2);
  assert.deepEqual(await rules(), { regions: REGIONS });
  await until(status, /Several solutions/);
  await button('Erase').tap();
  await until(status, /region 3 has 3 of 4 cells/);
  await choose('Boxes', '2×2');
  assert.deepEqual([await rules(), await tab.read('empty')], [undefined, true]);
});
