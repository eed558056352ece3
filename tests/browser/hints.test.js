// What a player sees of a hint: its stages, its drawing, and its words.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyStep, explain, hint, techniques } from 'ninefold';
import { CHAINED } from './states.js';
import { KILLER, MIXED, nearlySolved } from './variants.js';
import { EASY, linkTo, PHONE, until, useBrowser } from './visit.js';

const visit = useBrowser();

const ROLES = 'pattern fin pivot extra shared on off group-a group-b group-c group-d'.split(' ');

const attributes = (locator, name) =>
  locator.evaluateAll((all, key) => all.map((node) => node.getAttribute(key)), name);

const litCells = (cells) => () =>
  cells.evaluateAll((all) => all.flatMap((cell, at) => (cell.matches('.pointed') ? at : [])));

test('a hint says where, then what, then why, and no cell moves meanwhile', async (t) => {
  const { page, cells, button, message } = await visit(t, { ...PHONE, address: linkTo(EASY) });
  const step = hint(EASY);
  const { definition } = techniques().find(({ id }) => id === step.technique);
  const place = await cells.first().boundingBox();
  const tap = async (name) => {
    await page.waitForSelector(':root:not(.shielded)');
    await button(name).tap();
  };
  await tap('Hint');
  await until(message, 'Where to lookLook at box 2.');
  const numbers = await attributes(page.locator('.numbers span'), 'data-text');
  assert.equal(numbers.join(' '), 'r1 r2 r3 r4 r5 r6 r7 r8 r9 c1 c2 c3 c4 c5 c6 c7 c8 c9 box 2');
  await tap('Tell me more');
  await until(message, `${step.name}Think about the digit 8 in box 2. ${definition}`);
  await tap('Tell me more');
  await button('Apply').waitFor();
  const sentences = await page.locator('.sentences p').allTextContents();
  assert.deepEqual(sentences, [step.conclusion, ...step.reasons.map(({ text }) => text)]);
  assert.equal(await page.locator('[role=gridcell] i').count(), 0);
  assert.deepEqual(await cells.first().boundingBox(), place);

  await page.locator('.name', { hasText: 'r1c6' }).first().tap();
  await until(litCells(cells), [5]);
  await page.locator('.name', { hasText: 'box 2' }).first().focus();
  await until(litCells(cells), [3, 4, 5, 12, 13, 14, 21, 22, 23]);
  await button('Apply').tap();
  assert.equal(await page.locator('.numbers span, .pointed').count(), 0);
});

test('each role has a shape of its own, and the key lists those in view', async (t) => {
  const { page, label } = await visit(t, { address: linkTo(EASY) });
  const blanks = [...EASY].flatMap((digit, cell) => (digit === '0' ? cell : []));
  const show = (roles) => {
    const marks = roles.map((role, at) => ({ cell: blanks[at], digit: 4, role }));
    const step = { ...hint(EASY), place: [], links: [], marks };
    return page.locator('ninefold-board').evaluate((board, it) => board._showStep(it), step);
  };
  await show(ROLES);
  const shapes = await page
    .locator('.overlay .badge')
    .evaluateAll((all) => all.map((badge) => badge.classList + badge.innerHTML));
  assert.equal(new Set(shapes).size, ROLES.length);
  assert.deepEqual(await attributes(page.locator('.key .badge'), 'data-role'), ROLES);
  await show(['fin']);
  assert.deepEqual(await page.locator('.key span').allTextContents(), ['the fin']);
  assert.match(await label(2), /notes 1 2 4, 4: the fin$/);
});

test('a chain is drawn link by link, forwards and back', async (t) => {
  const { page, cells, load, press, button } = await visit(t);
  const steps = explain(CHAINED);
  const step = steps.reduce((a, b) => (b.links.length > a.links.length ? b : a));
  await load(steps.slice(0, steps.indexOf(step)).reduce(applyStep, { grid: CHAINED }));
  await press('h', 'h', 'h');
  const next = page.locator('.stepper button').last();
  const drawn = (selector) => page.locator(`.overlay ${selector}`).count();
  await button('Link by link').hover();
  const place = await next.boundingBox();
  let told = 0;
  for (const { text, links } of step.reasons) {
    await next.click();
    told += links.length;
    assert.equal(await page.locator('.current').textContent(), text);
    assert.deepEqual([await drawn('.link'), await drawn('[data-role=removed]')], [told, 0]);
    assert.deepEqual(await next.boundingBox(), place);
  }
  await button('Previous link').click();
  assert.equal(await drawn('.link'), told - step.reasons.at(-1).links.length);
  await next.dblclick();
  assert.equal(await drawn('[data-role=removed]'), step.eliminate.length);
  await page.locator('.name').first().hover();
  await until(litCells(cells), [Math.min(...step.eliminate.map(({ cell }) => cell))]);
});

test('a walk lists its steps, and says of each what the engine says', async (t) => {
  const { page, load, menu, message } = await visit(t);
  const list = page.getByRole('combobox', { name: 'Steps' });
  for (const puzzle of [{ grid: CHAINED }, KILLER, MIXED]) {
    const steps = explain(puzzle);
    await load(puzzle);
    await menu('Walk through');
    await until(message, /^Step 1 of/);
    await list.selectOption(`7. ${steps[6].name}`);
    assert.match(await message(), /^Step 7 of/);
    const samples = [...new Map(steps.map(({ technique }, at) => [technique, at])).values()];
    const said = await list.evaluate(
      (select, places) =>
        places.map((selectedIndex) => {
          Object.assign(select, { selectedIndex }).dispatchEvent(new Event('change'));
          return select.getRootNode().querySelector('.sentences').textContent;
        }),
      samples,
    );
    assert.deepEqual(
      said,
      samples.map((at) => steps[at].text),
    );
  }
});

test('the numbers keep clear of outside clues, and stay in sight on a zoomed grid', async (t) => {
  const { page, load, button, message } = await visit(t, PHONE);
  const box = (selector) => page.locator(selector).first().boundingBox();
  await load({ grid: EASY, rules: { sandwiches: [{ side: 'left', index: 0, value: 0 }] } });
  await page.locator('ninefold-board').evaluate((board) => board.hint().then(() => {}));
  const [ruler, clue] = [await box('.rows div'), await box('.art text')];
  assert.ok(ruler.x >= 0 && ruler.x + ruler.width <= clue.x);

  await load({ grid: nearlySolved(4, 4) });
  await button('Zoom').tap();
  await button('Hint').tap();
  await until(message, /Where to look/);
  await page.locator('.frame').evaluate((frame) => frame.scrollTo(200, 200));
  const [frame, rows, columns] = await Promise.all(
    ['.frame', '.rows div', '.columns div'].map(box),
  );
  assert.deepEqual([rows.x - frame.x, columns.y - frame.y], [2, 2]);
});
