// The page for everyone: in every state, theme and width.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { tour } from './states.js';
import { EASY, EASY_SOLUTION, linkTo, PHONE, useBrowser, withDigits } from './visit.js';

const visit = useBrowser();

const LOOKS = {
  'light, 320 px wide': { ...PHONE, colorScheme: 'light', viewport: { width: 320, height: 568 } },
  'dark, on a desktop': { colorScheme: 'dark' },
};

for (const [look, settings] of Object.entries(LOOKS)) {
  test(`no state has an axe violation or scrolls sideways: ${look}`, async (t) => {
    const tab = await visit(t, settings);
    const { page } = tab;
    await page.evaluate(axe.source);
    const found = [];
    await tour(tab, async (state) => {
      const { violations } = await page.evaluate(() =>
        axe.run({ resultTypes: ['violations'], preload: false }),
      );
      for (const { id, nodes } of violations) found.push(`${state}: ${id}: ${nodes[0].html}`);
      const isWide = await page.evaluate(
        (width) =>
          document.documentElement.scrollWidth > width ||
          [...document.querySelectorAll('dialog')].some((it) => it.scrollWidth > it.clientWidth),
        page.viewportSize().width,
      );
      if (isWide) found.push(`${state}: scrolls sideways`);
    });
    assert.deepEqual(found, []);
  });
}

test('the grid is one tab stop, and hints and modes are in a live region', async (t) => {
  const { page, cells, press } = await visit(t, { address: linkTo(EASY) });
  const focused = () => page.locator('[role=gridcell]:focus').count();
  assert.equal(await page.getByRole('grid').getByRole('row').count(), 9);
  await press('ArrowRight', 'Tab');
  assert.equal(await focused(), 0);
  await press('Shift+Tab');
  assert.ok(await cells.nth(1).evaluate((cell) => cell.matches(':focus')));
  await press('Shift+Tab');
  assert.equal(await focused(), 0);
  await press('h');
  await page.locator('[aria-live=polite]').getByText('Where to look').waitFor();
  await press('n');
  await page.locator('[aria-live=polite]').getByText('Entering notes').waitFor();
});

for (const [reducedMotion, expected] of [
  ['reduce', 'none'],
  ['no-preference', 'ripple'],
]) {
  test(`the reward's animation is ${expected} when motion is ${reducedMotion}`, async (t) => {
    const address = linkTo(withDigits(EASY_SOLUTION, { 0: 0 }));
    const { page, press } = await visit(t, { address, reducedMotion });
    await page.locator('ninefold-board').evaluate((board) => {
      const cell = board.shadowRoot.querySelector('[role=gridcell]');
      const read = () =>
        Object.assign(globalThis, { animation: getComputedStyle(cell).animationName });
      document.addEventListener('keydown', read);
    });
    await press('5');
    assert.equal(await page.evaluate('animation'), expected);
  });
}
