// What matters is on a phone's screen, without scrolling.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyStep, explain } from 'ninefold';
import { HARD } from '../support/puzzles.js';
import { beforeChain } from './states.js';
import { mistypedKiller } from './variants.js';
import { MISTYPED, SHORT_PHONE, TALL_PHONE, until, useBrowser } from './visit.js';

const visit = useBrowser();

/** Whether these words are written on the first screen, with nothing over them or cutting them. */
function canBeRead(locator, words) {
  return locator.evaluate((root, wanted) => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode() && !texts.currentNode.data.includes(wanted));
    const text = texts.currentNode;
    const range = new Range();
    range.setStart(text, text.data.indexOf(wanted));
    range.setEnd(text, range.startOffset + wanted.length);
    const lines = [...range.getClientRects()];
    const isShown = ({ x, y, width, height }) =>
      [y + 3, y + height - 3].every(
        (at) => root.getRootNode().elementFromPoint(x + width / 2, at) === text.parentElement,
      );
    return scrollY === 0 && lines.length > 0 && lines.every(isShown);
  }, words);
}

function beforeLongestStep() {
  const steps = explain(HARD);
  const step = steps.reduce((a, b) => (b.text.length > a.text.length ? b : a));
  return { played: steps.slice(0, steps.indexOf(step)).reduce(applyStep, { grid: HARD }), step };
}

for (const [name, phone] of Object.entries({ '390×720': TALL_PHONE, '375×553': SHORT_PHONE })) {
  test(`at ${name}, a long hint shows the grid, its conclusion and Apply`, async (t) => {
    const { page, load, press, button, cells } = await visit(t, phone);
    const grid = page.getByRole('grid');
    for (const { played } of [beforeChain(), beforeLongestStep()]) {
      await load(played);
      const place = await grid.boundingBox();
      await press('h', 'h', 'h');
      await button('Apply').waitFor();
      assert.ok(await canBeRead(page.locator('.conclusion'), ' be '));
      assert.ok(await canBeRead(button('Apply'), 'Apply'));
      assert.deepEqual(await grid.boundingBox(), place);
      const { y, height } = await page.locator('.card').boundingBox();
      assert.ok(y + height <= phone.viewport.height);
      // The keys have made room, and come back for a player who picks a cell.
      await cells.nth(40).tap();
      assert.ok(await button('Erase').isVisible());
    }
  });

  test(`at ${name}, the status and the advice show while rules are edited`, async (t) => {
    const { page, menu, swipe, status } = await visit(t, phone);
    await menu('Size and rules');
    await swipe(0, 1);
    await until(status, /Several solutions/);
    assert.ok(await canBeRead(page.locator('#status'), await status()));
    assert.ok(await canBeRead(page.locator('.editor p'), 'Type its sum.'));
  });

  test(`at ${name}, the likeliest repairs show`, async (t) => {
    const { page, load, status } = await visit(t, phone);
    const repairs = page.locator('#offers > button');
    await load(MISTYPED, 'enter');
    await until(status, /circled/);
    assert.equal(await repairs.count(), 2);
    for (const repair of await repairs.all()) {
      assert.ok(await canBeRead(repair, await repair.textContent()));
    }
    // This time a notice shows the way back.
    await load(mistypedKiller(4), 'enter');
    await until(status, /cage/);
    assert.ok(await canBeRead(repairs.first(), await repairs.first().textContent()));
  });
}
