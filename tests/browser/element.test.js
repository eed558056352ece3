// `<ninefold-board>` by itself, in the example with two boards.

import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import axe from 'axe-core';
import { DIST } from '../../scripts/build/package.js';
import { ROOT } from '../../scripts/toolchain/shell.js';
import { HARD, HARD_SOLUTION, NO_SOLUTION } from '../support/puzzles.js';
import { EASY, EASY_SOLUTION, until, useBrowser, withDigits } from './visit.js';

const host = mkdtempSync(join(tmpdir(), 'ninefold-boards-'));
after(() => rmSync(host, { recursive: true }));
cpSync(join(ROOT, 'examples', 'boards'), host, { recursive: true });
for (const name of ['element.js', 'index.js']) cpSync(join(DIST, name), join(host, name));
const visit = useBrowser(host);

function recordEvents() {
  globalThis.events = [];
  for (const type of ['change', 'solved', 'error']) {
    const record = ({ target, detail }) =>
      events.push([type, target.id, detail.value?.join('') ?? detail.error.code]);
    document.addEventListener(type, record, type === 'error');
  }
}

async function open(t, settings) {
  const tab = await visit(t, { isReady: false, init: recordEvents, ...settings });
  await tab.cells.first().waitFor();
  const run = (code) => tab.page.evaluate(code);
  return { ...tab, run, events: () => run('events.splice(0)') };
}

test('two boards are played side by side, each with its own state', async (t) => {
  const { page, cells, press, digits, events, run } = await open(t);
  await cells.nth(2).click();
  await press('4');
  await cells.nth(81 + 1).click();
  await page.locator('#hard').getByRole('button', { name: '1', exact: true }).click();
  const [easy, hard] = [withDigits(EASY, { 2: 4 }), withDigits(HARD, { 1: 1 })];
  assert.equal(await digits(), easy + hard);
  assert.deepEqual(await events(), [
    ['change', 'easy', easy],
    ['change', 'hard', hard],
  ]);
  assert.equal(await page.getByRole('status').textContent(), 'The hard puzzle has 59 blanks left.');
  await press('Control+z');
  assert.equal(await digits(), easy + HARD);

  const [left, right] = await run('[easy, hard].map((it) => it.getBoundingClientRect().toJSON())');
  assert.ok(left.top === right.top && left.right < right.left);
  const colour = (cell) => cells.nth(cell).evaluate((node) => getComputedStyle(node).color);
  assert.equal(await colour(81 + 1), 'rgb(138, 58, 185)');
  assert.notEqual(await colour(2), await colour(81 + 1));
});

test('the methods show their result, and only a person’s edits fire events', async (t) => {
  const { page, cells, press, digits, events, run } = await open(t);
  const both =
    'Promise.all([easy.solve(), hard.solve()]).then((all) => all.map((it) => it.join("")))';
  assert.deepEqual(await run(both), [EASY_SOLUTION, HARD_SOLUTION]);
  assert.equal(await digits(), EASY_SOLUTION + HARD_SOLUTION);
  await run('easy.undo(), hard.reset()');
  assert.equal(await digits(), EASY + HARD);
  await run('easy.redo(), easy.value.fill(0)');
  assert.equal(await run('easy.value.join("")'), EASY_SOLUTION);
  assert.equal(await run('easy.reset(), easy.hint().then((step) => step.place.length)'), 1);
  assert.match(await page.locator('#easy .words').textContent(), /Where to look/);
  assert.equal(await run(`hard.puzzle = '${NO_SOLUTION}', hard.solve()`), null);
  assert.equal(await run('hard.hint()'), null);
  assert.match(await page.locator('#hard .words').textContent(), /just one solution/);
  const stale = `hard.puzzle = '${HARD}'; const late = hard.solve(); hard.puzzle = '${EASY}'; late`;
  assert.equal(await run(stale), null);
  assert.equal(await run('hard.value.join("")'), EASY);

  await run(`easy.setAttribute('puzzle', '${withDigits(EASY_SOLUTION, { 0: 0 })}')`);
  assert.deepEqual(await events(), []);
  await cells.first().click();
  await press('1', '5', '5');
  assert.deepEqual(
    (await events()).map(([type]) => type),
    ['change', 'change', 'solved'],
  );
});

test('`puzzle` takes any input, and a bad value leaves the board as it was', async (t) => {
  const { digits, events, run, label } = await open(t);
  await run(`easy.puzzle = '${HARD}'.match(/.{9}/g).map((row) => [...row].map(Number))`);
  await run(`hard.puzzle = { grid: '${EASY}', entries: '004'.padEnd(81, 0), title: 'Mine' }`);
  const expected = HARD + withDigits(EASY, { 2: 4 });
  assert.equal(await digits(), expected);
  assert.equal(await label(81 + 2), 'Row 1, column 3, 4');
  const changed = (change) => `easy.state = { ...JSON.parse(hard.state), ${change} }`;
  const bad = [
    ['easy.setAttribute("puzzle", "123")', 'bad-text'],
    ['easy.puzzle = null', 'bad-type'],
    ['easy.puzzle = Array(81).fill(10)', 'bad-cell'],
    [`easy.puzzle = '${EASY}\\n${EASY}'`, 'bad-text'],
    [`easy.puzzle = { grid: '${EASY}', rules: { sandwich: true } }`, 'bad-rules'],
    ['easy.state = "{"', 'bad-type'],
    [changed('marks: Array(81).fill(512)'), 'bad-type'],
    [changed('version: 99'), 'unsupported'],
    [changed('size: 16'), 'bad-type'],
    [changed('size: 1e9'), 'bad-type'],
    [changed('rules: { cages: [{ cells: [81] }] }'), 'bad-rules'],
    [changed('undo: [{ rules: { even: [-1] } }]'), 'bad-rules'],
    [changed('undo: [{ givens: { 16: 1 } }, { size: 4, rules: {} }]'), 'bad-type'],
    ['easy.mode = "other"', 'bad-type'],
  ];
  for (const [code, errorCode] of bad) {
    await run(code);
    assert.deepEqual(await events(), [['error', 'easy', errorCode]], code);
    assert.equal(await digits(), expected, code);
  }
});

test('`state` carries everything, and that of each version opens whole', async (t) => {
  const { page, cells, press, label, run } = await open(t);
  await cells.nth(2).click();
  await press('Shift+Digit1', 'c', '1');
  await run('hard.state = easy.state');
  assert.equal(await label(81 + 2), 'Row 1, column 3, empty, notes 1, coloured yellow');
  assert.equal(await run('hard.state'), await run('easy.state'));

  for (const name of ['game-1.json', 'game-2.json', 'game-3.json']) {
    const { state } = JSON.parse(readFileSync(new URL(`frozen/${name}`, import.meta.url)));
    const restored = await page.evaluate((text) => {
      easy.state = text;
      return easy.state;
    }, JSON.stringify(state));
    assert.deepEqual(JSON.parse(restored), state);
  }
});

test('a board takes sizes and rules, shares none with its caller, and edits them', async (t) => {
  const { page, cells, press, button, digits, events, run } = await open(t);
  await run(`const rules = { box: [2, 2], antiKing: false, even: Uint8Array.of(1), cages: [] };
    easy.puzzle = { grid: ['1...', '....', '....', '...4'], rules };
    rules.even[0] = 5;
    easy.puzzle.rules.even.push(6)`);
  assert.deepEqual(await run('easy.puzzle.rules'), { even: [1] });
  assert.equal(await digits(), `1000000000000004${HARD}`);
  await run(`hard.puzzle = { grid: 'A'.padEnd(121, '.'), rules: { box: false } }`);
  assert.deepEqual(await run('[hard.value.length, hard.value[0]]'), [121, 10]);

  await run('easy.editRules = true');
  await cells.nth(2).click();
  await press('3', 'Enter');
  assert.deepEqual(await run('easy.puzzle.rules.cages'), [{ cells: [2], sum: 3 }]);
  assert.deepEqual(await events(), [['change', 'easy', '1000000000000004']]);
  await run('easy.readonly = true');
  assert.equal(await page.locator('#easy').getByRole('button').count(), 0);
  await run('easy.readonly = false');
  await button('Done').click();
  assert.equal(await run('easy.hasAttribute("edit-rules")'), false);
  await run('hard.state = easy.state');
  assert.deepEqual(await run('hard.solve().then((it) => [...it.slice(0, 3)])'), [1, 4, 3]);
});

test('undo on a board of its own goes back over `load`, and the editing methods check their input', async (t) => {
  const { cells, press, digits, run } = await open(t);
  await run(`easy.load('${HARD}')`);
  await cells.first().click();
  await press('Control+z');
  assert.equal(await digits(), EASY + HARD);
  await run('easy.load({ grid: easy.value, rules: { cages: [{ cells: [0, 1], sum: 9 }] } })');
  await run('easy.editSum({ index: 0, sum: 8 }), easy.rename("Mine")');
  const { rules, title } = await run('easy.puzzle');
  assert.deepEqual([rules.cages[0].sum, title], [8, 'Mine']);
  for (const call of [
    'editSum({ index: 1, sum: 8 })',
    'editSum({ index: 0, sum: -1 })',
    'rename(1)',
  ]) {
    await assert.rejects(run(`easy.${call}`), /SudokuError: Found/);
  }
});

test('a readonly board can be read but not edited', async (t) => {
  const { page, cells, press, digits, events, run } = await open(t);
  await run('easy.readonly = true');
  await cells.nth(1).click();
  await press('ArrowRight', '4', 'Shift+Digit4', 'h');
  assert.equal(await digits(), EASY + HARD);
  assert.equal(await cells.nth(2).getAttribute('aria-selected'), 'true');
  assert.equal(await page.locator('#easy').getByRole('button').count(), 0);
  assert.deepEqual(await events(), []);
});

test('a property that was set before the element was defined counts', async (t) => {
  const { run } = await open(t);
  const value = await run(`
    const early = document.implementation.createHTMLDocument().createElement('ninefold-board');
    early.puzzle = '${HARD}';
    document.body.append(early);
    early.value.join('')`);
  assert.equal(value, HARD);
});

for (const colorScheme of ['light', 'dark']) {
  test(`the default look has no axe violation: ${colorScheme}`, async (t) => {
    const { cells, press, button, run } = await open(t, { colorScheme });
    await cells.nth(2).click();
    await press('4', 'ArrowRight', 'Shift+Digit2', 'h');
    await button('Tell me more').waitFor();
    await press('ArrowRight', 'ArrowRight', '5');
    await until(() => cells.nth(5).getAttribute('aria-invalid'), 'true');
    await run(axe.source);
    assert.deepEqual(await run('axe.run().then((it) => it.violations.map(({ id }) => id))'), []);
  });
}
