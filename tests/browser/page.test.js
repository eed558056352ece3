import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import binaryen from 'binaryen';
import { launchChromium } from '../../scripts/lib/browsers.js';
import { serve } from '../../scripts/lib/server.js';
import { SITE } from '../../scripts/lib/site.js';
import { HARD, HARD_SOLUTION, NO_SOLUTION } from '../js/helpers.js';

let browser;
let server;

before(async () => {
  browser = await launchChromium();
  server = await serve({ '/some/path/': SITE });
});

after(async () => {
  server.close();
  await browser.close();
});

/** Opens the page under a sub-path. Any console error or request elsewhere fails the test. */
async function visit(context, options = {}, initScript = () => {}) {
  const base = `${server.origin}/some/path/`;
  const page = await browser.newPage(options);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (request) => request.url().startsWith(base) || problems.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.addInitScript(initScript);
  await page.goto(base);
  await page.getByText('Pick a cell').waitFor();
  const cells = page.getByRole('gridcell');
  return {
    page,
    cells,
    button: (name) => page.getByRole('button', { name, exact: true }),
    digits: async () => (await cells.allTextContents()).map((digit) => digit || '0').join(''),
    status: () => page.getByRole('status').textContent(),
    async paste(text) {
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await page.evaluate((value) => navigator.clipboard.writeText(value), text);
      await page.keyboard.press('ControlOrMeta+V');
    },
  };
}

function recordCompiledBytes() {
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => {
    globalThis.compiledBytes = [...bytes];
    return compile(bytes);
  };
}

test('a puzzle entered by clicks and keys is solved, by a module with SIMD', async (context) => {
  const { page, cells, button, digits, status } = await visit(context, {}, recordCompiledBytes);
  for (const [cell, digit] of [...HARD].entries()) {
    if (digit === '0') continue;
    await cells.nth(cell).click();
    await (cell % 2 ? button(digit).click() : page.keyboard.press(digit));
  }
  assert.equal(await digits(), HARD);
  await button('Solve').click();
  assert.equal(await digits(), HARD_SOLUTION);
  assert.match(await status(), /One solution.*\d ms/);

  const look = (cell) =>
    cells.nth(cell).evaluate((element) => {
      const { color, fontWeight } = getComputedStyle(element);
      return { color, fontWeight };
    });
  const [given, solved] = [await look(0), await look(1)];
  assert.ok(given.color !== solved.color && given.fontWeight !== solved.fontWeight);

  const bytes = Uint8Array.from(await page.evaluate('compiledBytes'));
  assert.match(binaryen.readBinary(bytes).emitText(), /i32x4\.add/);
});

test('arrows move, and a clash is marked as it is typed', async (context) => {
  const { page, digits, status } = await visit(context);
  for (const key of ['5', 'ArrowDown', 'ArrowRight', '5']) await page.keyboard.press(key);
  assert.equal(await digits(), `5${'0'.repeat(9)}5${'0'.repeat(70)}`);
  assert.equal(await page.locator('.clash').count(), 2);
  assert.match(await status(), /box 1 has more than one 5/);
  await page.keyboard.press('Backspace');
  assert.equal(await page.locator('.clash').count(), 0);
  assert.match(await status(), /Several solutions/);
});

test('a paste replaces the grid, unless it is no puzzle', async (context) => {
  const { paste, button, digits, status } = await visit(context);
  await paste(NO_SOLUTION);
  await button('Solve').click();
  assert.match(await status(), /No solution/);
  await paste(HARD);
  await paste('<b>123</b>');
  assert.match(await status(), /Line 1.*</);
  assert.equal(await digits(), HARD);
});

test('a dropped file is read as it was saved, and a pasted link too', async (context) => {
  const { page, paste, digits, status } = await visit(context);
  const bytes = [...Buffer.from(`\ufeffid;puzzle\r\n1;${HARD}\r\n2;${HARD}\r\n`, 'utf16le')];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(content)], 'puzzles.csv'));
    return transfer;
  }, bytes);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByText('first of 2 puzzles').waitFor();
  assert.equal(await digits(), HARD);
  await paste(`https://www.sudokuwiki.org/sudoku.htm?bd=${NO_SOLUTION}`);
  assert.match(await status(), /No solution/);
});

test('on a small phone: tap, load an example, solve and clear', async (context) => {
  const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
  const { page, cells, button, digits } = await visit(context, phone);
  await cells.nth(80).tap();
  await button('7').tap();
  assert.equal(await digits(), `${'0'.repeat(80)}7`);
  await button('Example').tap();
  await button('Solve').tap();
  assert.match(await digits(), /^[1-9]{81}$/);
  await button('Clear').tap();
  assert.equal(await digits(), '0'.repeat(81));
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320);
});
