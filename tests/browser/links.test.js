// Links that are pasted into the page.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse } from 'ninefold';
import { BLANK, EASY, until, useBrowser } from './visit.js';

const visit = useBrowser();

test('the page and the package read the same puzzle from a share link', async (t) => {
  const { paste, state } = await visit(t);
  for (const version of [1, 2, 3]) {
    const file = new URL(`frozen/link-${version}.txt`, import.meta.url);
    const link = `https://example.org/${readFileSync(file, 'utf8').trim()}`;
    const [{ grid, entries = [], candidates = [], rules = {}, title = '' }] = parse(link);
    await paste(link);
    await until(async () => (await state()).givens, [...grid]);
    const shown = await state();
    const filled = (layer = []) =>
      [...layer].flatMap((value, cell) => (value ? [cell, value] : []));
    assert.deepEqual(
      [filled(shown.entries), filled(shown.clues), shown.rules ?? {}, shown.title ?? ''],
      [filled(entries), filled(candidates), rules, title],
    );
  }
});

test('a description that may state a rule is shown, and the player decides', async (t) => {
  const { paste, dialog, button, digits } = await visit(t);
  const description = 'The grid is <b>non-consecutive</b>.';
  const text = JSON.stringify({ grid: EASY, rules: description });
  await paste(text);
  assert.equal(await dialog.locator('blockquote').textContent(), description);
  await button('Cancel').click();
  assert.equal(await digits(), BLANK);

  await paste(`${text}\n{"grid":"${BLANK}"}`);
  await button('Read the description').click();
  await button('Load anyway').click();
  await dialog.getByRole('listitem').first().getByRole('button').click();
  await until(digits, EASY);
});

test('a puzzle that is loaded anyway keeps its words in sight, and says how its symbols show', async (t) => {
  const { page, paste, button } = await visit(t);
  const notice = () => page.locator('#notice p').textContent();
  await paste(`Anti-knight\n1${BLANK.slice(1)}`);
  await button('Load anyway').click();
  assert.match(await notice(), /“Anti-knight”/);
  await button('Add a rule').click();
  await page.getByRole('checkbox', { name: 'Anti-knight' }).waitFor();

  await paste(`AP${'.'.repeat(254)}`);
  await until(
    notice,
    'Your puzzle is written in A to P. Here its A is shown as 1, and so on up to its P, which is G.',
  );
});

test('text that could not be loaded stays in its field', async (t) => {
  const { page, button, dialog } = await visit(t);
  await button('Paste').click();
  await dialog.getByRole('textbox').fill('12: r1c1 r1c2');
  await button('Load').click();
  assert.match(await dialog.getByRole('alert').textContent(), /no grid above them/);
  await page.keyboard.press('Escape');
  await button('Paste').click();
  assert.equal(await dialog.getByRole('textbox').inputValue(), '12: r1c1 r1c2');
});
