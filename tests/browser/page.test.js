// Entering a puzzle, and solving it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import binaryen from 'binaryen';
import { format, solutions, solve } from 'ninefold';
import { HARD, HARD_SOLUTION, NO_SOLUTION } from '../support/puzzles.js';
import { BLANK, EASY, MISTYPED, PHONE, TWO_WAYS, until, useBrowser, withDigits } from './visit.js';

const visit = useBrowser();

function recordCompiledBytes() {
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => {
    globalThis.compiledBytes = btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(''));
    return compile(bytes);
  };
}

test('a puzzle entered by clicks and keys is solved, by a module with SIMD', async (t) => {
  const { page, cells, button, digits, status } = await visit(t, { init: recordCompiledBytes });
  for (const [cell, digit] of [...HARD].entries()) {
    if (digit === '0') continue;
    await cells.nth(cell).click();
    await (cell % 2 ? button(digit).click() : page.keyboard.press(digit));
  }
  assert.equal(await digits(), HARD);
  await button('Solve').click();
  await until(digits, HARD_SOLUTION);
  await until(status, /One solution.*Solved in .*\d ms/);

  const look = (cell) =>
    cells.nth(cell).evaluate((element) => {
      const { color, fontWeight } = getComputedStyle(element.firstChild);
      return { color, fontWeight };
    });
  const [given, solved] = [await look(0), await look(1)];
  assert.ok(given.color !== solved.color && given.fontWeight !== solved.fontWeight);

  const bytes = Buffer.from(await page.evaluate('compiledBytes'), 'base64');
  assert.match(binaryen.readBinary(bytes).emitText(), /i32x4\.add/);
});

test('the cursor moves on by itself, and keys skip, erase and move', async (t) => {
  const { page, press, digits } = await visit(t);
  await page.keyboard.type('10.2 34');
  await press('Backspace');
  assert.equal(await digits(), withDigits(BLANK, { 0: 1, 3: 2, 5: 3 }));
  await press('End', '9', '8', 'ArrowDown', 'Home', '7', 'Control+Home', 'Delete');
  assert.equal(await digits(), withDigits(BLANK, { 3: 2, 5: 3, 8: 9, 9: 8, 18: 7 }));
});

test('a clash is marked as it is typed', async (t) => {
  const { page, press, label, status } = await visit(t);
  await press('5', 'ArrowDown', '5');
  assert.equal(await page.locator('.clash').count(), 2);
  assert.equal(await label(10), 'Row 2, column 2, 5, given, clashes');
  assert.match(await status(), /No solution: box 1 has more than one 5/);
  await press('Backspace');
  assert.equal(await page.locator('.clash').count(), 0);
  await until(status, /Several solutions/);
});

test('a paste in any format replaces the grid, unless it is no puzzle', async (t) => {
  const { paste, button, digits, status, notice } = await visit(t);
  await paste(NO_SOLUTION);
  await button('Solve').click();
  await until(status, /No solution.*Checked in/);
  for (const [index, style] of ['grid', 'judge', 'json', 'csv', 'sdk', 'ss'].entries()) {
    await paste(format(index % 2 ? HARD : EASY, style));
    await until(digits, index % 2 ? HARD : EASY);
  }
  await paste(`https://www.sudokuwiki.org/sudoku.htm?bd=${EASY}`);
  await until(status, /One solution\. Easy, rated 1\.\d/);
  await paste('12345');
  await until(notice, /Line 1/);
  assert.equal(await digits(), EASY);
});

test('on a small phone: tap, load an example, solve, clear and paste', async (t) => {
  const small = { ...PHONE, viewport: { width: 320, height: 568 } };
  const { page, cells, dialog, button, digits } = await visit(t, small);
  await cells.nth(80).tap();
  await button('7').tap();
  assert.equal(await digits(), withDigits(BLANK, { 80: 7 }));
  await button('Example').tap();
  await button('Solve').tap();
  await until(digits, /^[1-9]{81}$/);
  await button('Clear').tap();
  assert.equal(await digits(), BLANK);

  // The clipboard is closed to the page here, so it offers a field.
  await button('Paste').tap();
  await dialog.getByRole('textbox').fill('123');
  await button('Load').tap();
  assert.match(await page.getByRole('alert').textContent(), /Line 1/);
  await dialog.getByRole('textbox').fill(HARD);
  await button('Load').tap();
  assert.equal(await digits(), HARD);
});

test('the Paste button reads the clipboard where it may', async (t) => {
  const { page, button, digits } = await visit(t, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.evaluate((text) => navigator.clipboard.writeText(text), EASY);
  await button('Paste').click();
  await until(digits, EASY);
});

test('a dropped or opened collection offers its puzzles, and tells of a bad one', async (t) => {
  const { page, dialog, drop, button, menu, digits } = await visit(t);
  await drop('many.txt', [...Array(120).fill(EASY), EASY.slice(1), HARD].join('\n'));
  await until(() => dialog.textContent(), /121 puzzles\s*1 more could not be read. Line 121/);
  await dialog.getByLabel('Go to number').fill('121');
  await button(/Puzzle 121/).click();
  assert.equal(await digits(), HARD);
  await menu('Last collection');
  await dialog.getByLabel('Go to number').fill('');
  await button('Show more').click();
  await button(/Puzzle 60 /).click();
  assert.equal(await digits(), EASY);

  const chooser = page.waitForEvent('filechooser');
  await menu('Open a file');
  const buffer = Buffer.from(`\ufeff${format(HARD, 'grid')}`, 'utf16le');
  await (await chooser).setFiles({ name: 'one.txt', mimeType: 'text/plain', buffer });
  await until(digits, HARD);
});

test('a broken puzzle shows its core, and a repair mends it', async (t) => {
  const { page, paste, button, digits, status, label } = await visit(t);
  await paste(MISTYPED);
  await until(status, /No solution: the circled givens/);
  assert.match(await label(0), /may be wrong/);
  await page.getByText(/more repairs/).click();
  await button('Change the 1 in r1c1 to 5.').click();
  assert.equal(await digits(), EASY);
  await until(status, /One solution/);
  assert.equal(await page.locator('.core').count(), 0);
});

test('several solutions show their undecided cells, and can be paged through', async (t) => {
  const { page, paste, button, digits, status } = await visit(t);
  const [first, second] = [...solutions(TWO_WAYS)].map((grid) => grid.join(''));
  const pageNumber = () => page.locator('#page-number').textContent();
  await paste(TWO_WAYS);
  await until(status, /Several solutions: the 4 dashed cells/);
  assert.equal(await page.locator('.undecided').count(), 4);
  await button('Solve').click();
  await until(digits, first);
  await button('Next solution').click();
  await until(pageNumber, 'Solution 2 of 2');
  assert.equal(await digits(), second);
  await button('Previous solution').click();
  assert.equal(await digits(), first);
  await button('Next solution').click();
  await button(/keep just this solution/).click();
  await until(status, /One solution/);
  const kept = await digits();
  assert.deepEqual([kept.match(/0/g).length, solve(kept).join('')], [3, second]);
  assert.equal(await page.locator('#pager').isVisible(), false);
});

/** Keeps the workers' answers to the named calls from the page, until `release()`. */
function holdAnswers() {
  const held = [];
  const { addEventListener, postMessage, terminate } = Worker.prototype;
  Object.assign(globalThis, { holding: [], ended: 0, held });
  globalThis.release = () => {
    globalThis.holding = [];
    for (const deliver of held.splice(0)) deliver();
  };
  Object.assign(Worker.prototype, {
    postMessage(message) {
      this.asked = message.name;
      postMessage.call(this, message);
    },
    addEventListener(type, listener) {
      addEventListener.call(this, type, (event) =>
        globalThis.holding.includes(this.asked)
          ? held.push(() => listener(event))
          : listener(event),
      );
    },
    terminate() {
      globalThis.ended++;
      terminate.call(this);
    },
  });
}

test('long work is cancelled when the grid changes, and its result never shows', async (t) => {
  const tab = await visit(t, { init: holdAnswers });
  const { page, paste, button, menu, digits, status, message } = tab;
  const starts = {
    rate: () => {},
    hint: () => button('Hint').click(),
    explain: () => menu('Walk through'),
    generate: async () => {
      await button('New game').click();
      await button(/^Easy/).click();
    },
  };
  for (const [name, start] of Object.entries(starts)) {
    await page.evaluate((call) => Object.assign(globalThis, { holding: [call] }) && 0, name);
    await paste(EASY);
    await until(status, /One solution/);
    await start();
    await page.waitForFunction(() => globalThis.held.length > 0);
    const ended = await page.evaluate('ended');
    await paste(TWO_WAYS);
    await until(status, /Several solutions/);
    await page.evaluate('release()');
    assert.ok((await page.evaluate('ended')) > ended, name);
    assert.doesNotMatch(await status(), /rated/);
    assert.deepEqual([await digits(), await message()], [TWO_WAYS, ''], name);
  }
});

test('a title, a file name or a paste that holds HTML shows as text', async (t) => {
  const html = '<img src=x onerror=alert(1)><b>bold</b>';
  const address = `#v=1&p=${EASY}&t=${encodeURIComponent(html)}`;
  const { page, dialog, paste, drop, menu, notice, press } = await visit(t, { address });
  const shownAsText = async (locator) => {
    await until(async () => (await locator.textContent()).includes(html), true);
    assert.equal(await page.locator('img').count(), 0);
  };
  await shownAsText(page.locator('#title'));
  await drop(html, 'nothing here 123');
  await shownAsText(page.locator('#notice'));
  await paste(html);
  await until(notice, /^Line 1/);
  await drop('two.json', JSON.stringify([EASY, HARD].map((grid) => ({ grid, title: html }))));
  await shownAsText(dialog);
  await press('Escape');
  await paste(HARD);
  await menu('Saved games');
  await shownAsText(dialog);
});

test('the policy allows no inline code, no blob and no other host', () => {
  const markup = readFileSync(new URL('../../site/index.html', import.meta.url), 'utf8');
  const policy = /content="(default-src 'none';[^"]*)"/.exec(markup)[1];
  const sources = policy.split(';').flatMap((rule) => rule.trim().split(' ').slice(1));
  assert.deepEqual(new Set(sources), new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]));
});
