// Links that are pasted into the page.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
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

/** A 4×4 puzzle with a line down from r1c1, in green, in black, and in purple with no givens. */
const PAD_LINKS = {
  green:
    'https://sudokupad.app/sclN4IgxgpgNlDOIC4DaTgF8A06sgG4EMoBXCRAZk1AONIQBY0BdDVPQk8ytmxBnajggCMXAbQBMTFthndBfKu1oVmrMb1FLO/LQkk6ewpsxAAnCAHMAlgHsAdvGQoADBmerXQ1ULfeMX1SRXcQ8MMj8Qlh9wwPFfFjivFjJ4pBSAliQ4yKyw1RSclJiTKCs7CEdWAHd8AE8ABRsygBdKoIA6AFY3Lu8uns7GEzAbKBtTRBAAYjIAETIQJjQgAA',
  black:
    'https://sudokupad.app/sclN4IgxgpgNlDOIC4DaTgF8A06sgG4EMoBXCRAZk1AONIQBY0BdDVPQk8ytmxBnajggCMXAbQBMTFthndBfKu1oVmrMb1FLO/LQkk6ewpsxAAnCAHMAlgHsAdvGQoADBmerXQ1ULfeMX1SRXcQ8MMj8Qlh9wwPFfFjivFjJ4pBSAliQ4yKyw1RSclJiTKCs7CEdWAHd8AE8ABRsygBdKoIA6AFY3Lu8uns7GEzAbKBtTRBAAYmdZkCY0IAA',
  open: 'https://sudokupad.app/sclN4IgxgpgNlDOIC4DaTgF8A06ufQXQ1V2JwKJwv0OxuLwJACcIBzASwHsA7eZFABgz8yggIxlRQiRnFkkggEwiMAZmlLCktXIVTCu8YRV6kx2YSS6Nl1WWPXj2hlDZcIvVCADuAQwCeAAocrgAuHvIAdACsQtES0bFR9BjgHFAcjIggAMQAYgBsuSBoeGhAAA',
};

test('a link of SudokuPad or Sudoku Coach opens with its rules', async (t) => {
  const { paste, state, notice } = await visit(t);
  await paste(PAD_LINKS.green);
  await until(async () => (await state()).rules, { whispers: [{ cells: [0, 4] }] });
  await until(notice, /Ninefold worked them out/);

  const cage = { type: 'cage', segments: [{ cells: [1, 2], parameters: { sum: 5 } }] };
  const puzzle = { gridSize: 4, userDigits: '1'.padEnd(16, '0'), givenConstraints: [cage] };
  const bytes = [...deflateSync(JSON.stringify(puzzle))];
  const bits = bytes.map((byte) => byte.toString(2).padStart(8, '0')).join('');
  const symbols = bits.match(/.{1,5}/g).map((it) => Number.parseInt(it.padEnd(5, '0'), 2));
  const data = symbols.map((it) => it.toString(32)).join('');
  await paste(`https://sudoku.coach/en/construct/SCv7_32_${data}`);
  await until(async () => (await state()).rules, { cages: [{ cells: [1, 2], sum: 5 }] });
  assert.equal((await state()).entries[0], 1);
});

test('a link that is refused is explained in a player’s words', async (t) => {
  const { paste, notice } = await visit(t);
  for (const [link, words] of [
    [PAD_LINKS.black, /^Ninefold cannot tell what the line at r1c1 in that puzzle means\./],
    [PAD_LINKS.open, /^That puzzle seems to have a rule .* only these: Renban line\./],
    [PAD_LINKS.green.slice(0, -20), /^That link is damaged or cut short/],
    ['https://sudokupad.app/abc123', /^That link only names a puzzle/],
    ['SCv4_32_f2e5qjqh', /another version of Sudoku Coach/],
    ['https://sudokumaker.app/?puzzle=N4IgZg9gTgtgh', /Export the puzzle to SudokuPad/],
  ]) {
    await paste(link);
    await until(notice, words);
  }
});
