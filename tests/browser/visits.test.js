// The three visitors, each by mouse, by touch and by keyboard alone.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countSolutions, rate, solve } from 'ninefold';
import { EASY, EASY_SOLUTION, middleOf, PHONE, until, useBrowser } from './visit.js';

const visit = useBrowser();

/** Real input at an element's middle. It skips Playwright's waits, which 81 presses cannot afford. */
function pointing({ page, cells, button }, hit) {
  // The grid and the keypad never move, so each of their parts is looked for once.
  const places = new Map();
  const press = async (locator) => {
    const name = String(locator);
    if (!places.has(name)) places.set(name, await middleOf(locator));
    await hit(page, places.get(name));
  };
  const key = (digit) => page.locator('.keypad button').nth(digit - 1);
  return {
    async choose(name) {
      await hit(page, await middleOf(button(name)));
      await page.waitForSelector(':root:not(.shielded)');
    },
    async type(grid) {
      for (const digit of grid) await press(digit === '0' ? button('Skip') : key(digit));
    },
    async put(cell, digit) {
      await press(cells.nth(cell));
      await press(key(digit));
    },
  };
}

function typing({ page, button, press }) {
  let cursor = 0;
  return {
    async choose(name) {
      const hasFocus = () => button(name).evaluate((node) => node.matches(':focus'));
      for (let tabs = 0; !(await hasFocus()); tabs++) {
        assert.ok(tabs < 30, `Tab never reaches ${name}`);
        await press('Tab');
      }
      await press('Enter');
    },
    type: (grid) => page.keyboard.type(grid),
    async put(cell, digit) {
      const rows = Math.floor(cell / 9) - Math.floor(cursor / 9);
      const columns = (cell % 9) - (cursor % 9);
      await press(...Array(Math.abs(rows)).fill(rows < 0 ? 'ArrowUp' : 'ArrowDown'));
      await press(...Array(Math.abs(columns)).fill(columns < 0 ? 'ArrowLeft' : 'ArrowRight'));
      await press(String(digit));
      cursor = cell;
    },
  };
}

const HANDS = {
  mouse: [{}, (tab) => pointing(tab, (page, { x, y }) => page.mouse.click(x, y))],
  touch: [PHONE, (tab) => pointing(tab, (page, { x, y }) => page.touchscreen.tap(x, y))],
  keyboard: [{}, typing],
};

for (const [way, [device, handOf]] of Object.entries(HANDS)) {
  test(`a nudge, by ${way}`, async (t) => {
    const tab = await visit(t, device);
    const hand = handOf(tab);
    await hand.type(EASY);
    await hand.choose('Hint');
    await until(tab.message, /^Where to lookLook at (row|column|box) \d\.$/);
    await hand.choose('Tell me more');
    await until(tab.message, /single.*digit 8.*only one place/i);
    assert.equal(await tab.page.locator('.proposed').count(), 0);
    await hand.choose('Tell me more');
    await until(tab.message, /r\dc\d/);
    assert.equal(await tab.page.locator('.proposed').count(), 1);
    assert.equal(await tab.digits(), EASY);
    await hand.choose('Apply');
    const placed = [...(await tab.digits())].flatMap((digit, cell) =>
      digit === EASY[cell] ? [] : [digit === EASY_SOLUTION[cell]],
    );
    assert.deepEqual(placed, [true]);
  });

  test(`just the answer, by ${way}`, async (t) => {
    const tab = await visit(t, device);
    const hand = handOf(tab);
    await hand.type(EASY);
    await hand.choose('Solve');
    await until(tab.digits, EASY_SOLUTION);
    await until(tab.status, /One solution\. Easy, rated .* Solved in/);
  });

  test(`a new game, by ${way}`, async (t) => {
    const tab = await visit(t, device);
    const hand = handOf(tab);
    await hand.choose('New game');
    await hand.choose(/^Medium/);
    const puzzle = await until(tab.digits, /[1-9]/);
    assert.deepEqual([countSolutions(puzzle), rate(puzzle).level], [1, 'medium']);
    for (const [cell, digit] of solve(puzzle).entries()) {
      if (puzzle[cell] === '0') await hand.put(cell, digit);
    }
    await until(tab.status, /Well done! You solved it in \d+:\d\d/);
    assert.equal(await tab.page.locator('[role=grid].won').count(), 1);
  });
}
