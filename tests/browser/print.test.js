// The page on paper.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MIXED } from './variants.js';
import { EASY, linkTo, until, useBrowser } from './visit.js';

const visit = useBrowser();
const TITLED = { address: `${linkTo(EASY)}&t=Sunday` };

test('in print there is only the title and the grid, black on white', async (t) => {
  const { page, cells, paste, notice } = await visit(t, { ...TITLED, colorScheme: 'dark' });
  await paste('123');
  await until(notice, /Line 1/);
  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.getByRole('button').count(), 0);
  assert.ok(await page.locator('#title').isVisible());
  const look = await cells.first().evaluate((cell) => {
    const { color, backgroundColor, boxShadow } = getComputedStyle(cell);
    return [color, backgroundColor, boxShadow];
  });
  assert.deepEqual(look, ['rgb(0, 0, 0)', 'rgba(0, 0, 0, 0)', 'none']);
});

test('a paused game prints', async (t) => {
  const { page, cells, button } = await visit(t, TITLED);
  await button(/Pause/).click();
  await page.emulateMedia({ media: 'print' });
  assert.ok(await cells.first().isVisible());
});

test('a hint stays off the paper, and is back afterwards', async (t) => {
  const { page, press, button } = await visit(t, TITLED);
  const written = () => page.locator('[role=grid]').textContent();
  const plain = await written();
  await press('h', 'h', 'h');
  await button('Apply').waitFor();
  const hinted = await written();
  await page.evaluate(() => {
    const grid = document.querySelector('ninefold-board').shadowRoot.querySelector('[role=grid]');
    addEventListener('beforeprint', () => Object.assign(globalThis, { printed: grid.textContent }));
  });
  await page.pdf();
  assert.deepEqual([await page.evaluate('printed'), await written()], [plain, hinted]);
  await page.emulateMedia({ media: 'print' });
  await until(written, plain);
  assert.ok(await page.locator('#title').isVisible());
});

test('a puzzle with a title takes one sheet, whichever way up', async (t) => {
  const { page, load } = await visit(t);
  const title = 'The prize puzzle of the Sunday paper, '.repeat(5);
  for (const rules of [{}, { cages: MIXED.rules.cages, thermos: MIXED.rules.thermos }]) {
    await load({ grid: MIXED.grid, rules, title });
    for (const format of ['A4', 'Letter']) {
      for (const landscape of [true, false]) {
        const sheets = `${await page.pdf({ format, landscape })}`.match(/\/Type \/Page\b/g);
        assert.equal(sheets.length, 1, `${format}, landscape ${landscape}`);
      }
    }
  }
});
