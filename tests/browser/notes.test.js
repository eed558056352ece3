// Notes, and that a hint draws no false conclusion from them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { candidates, format, generate, hint } from 'ninefold';
import { createRandom } from '../support/puzzles.js';
import { PENCILLED, range } from './variants.js';
import { EASY, linkTo, middleOf, until, useBrowser, withDigits } from './visit.js';

const visit = useBrowser();
const play = (t) => visit(t, { address: linkTo(EASY) });

const digitsOf = (bits) => range(9).flatMap((at) => (bits & (1 << at) ? at + 1 : []));

/**
 * Runs in the page: makes moves by the keyboard, asks for a hint, and with `follows` applies it.
 * A move is a cell, a key, and the pen to press it with.
 */
async function moveAndAsk(board, { moves, follows }) {
  const press = (key, shiftKey = false) => {
    const code = /\d/.test(key) ? `Digit${key}` : key;
    board.handleKey(new KeyboardEvent('keydown', { key, code, shiftKey }));
  };
  for (const [cell, key, pen] of moves) {
    board.shadowRoot.querySelectorAll('[role=gridcell]')[cell].click();
    if (pen === 'corner') press('x');
    press(`${key}`, pen === 'note');
    if (pen === 'corner') press('x');
  }
  const step = await board.hint();
  const said = board.shadowRoot.querySelector('.words').textContent;
  for (let stage = 0; step && follows && stage < 3; stage++) await board.hint();
  return { step, said };
}

/** Each gives the moves for one blank, from its candidates and its true digit. None rules anything out. */
const STYLES = {
  'one note in every blank': ({ cell, open, pick }) => [[cell, pick(open), 'note']],
  'pairs only': ({ cell, open }) => (open.length === 2 ? open.map((it) => [cell, it, 'note']) : []),
  'sloppy notes': ({ cell, pick }) => range(3).map(() => [cell, pick(range(9)) + 1, 'note']),
  'the true note tapped on and off': ({ cell, open, truth, pick }) =>
    [pick(open), truth, truth].map((digit) => [cell, digit, 'note']),
  'every candidate on, and all but one off again': ({ cell, open, pick }) =>
    [...open, ...open.toSpliced(pick(range(open.length)), 1)].map((it) => [cell, it, 'note']),
  'corner notes': ({ cell, open, pick }) => range(2).map(() => [cell, pick(open), 'corner']),
  'Fill notes, and a note tapped off and on': ({ cell, truth }) =>
    range(2).map(() => [cell, truth, 'note']),
  'Fill notes, and wrong digits tried': ({ cell, open, pick }) =>
    [pick(open), pick(range(9)) + 1, 'Delete'].map((key) => [cell, key]),
};

const HINTS = 10;

/** A hard puzzle, with its first singles as givens. From there on, hints depend on candidates. */
function beforeElimination(seed) {
  const { grid, solution } = generate({ seed, rating: [2.6, 4.4] });
  for (let step = hint(grid); step.place.length > 0; step = hint(grid)) {
    grid[step.place[0].cell] = step.place[0].digit;
  }
  return { grid, solution };
}

for (const [style, movesFor] of Object.entries(STYLES)) {
  test(`a hint reasons only from what was ruled out, with ${style}`, async (t) => {
    const { page, load, button } = await visit(t);
    const board = page.locator('ninefold-board');
    const random = createRandom(style.length);
    const pick = (items) => items[random(items.length)];
    const { grid, solution } = beforeElimination(style.length);
    await load(grid);
    if (style.startsWith('Fill')) await button('Fill notes').click();
    const position = { grid, entries: Array(81).fill(0), candidates: Array(81).fill(511) };
    let untouched = range(81);
    let eliminations = 0;
    for (let asked = 0; asked < HINTS; asked++) {
      const expected = hint(position);
      const open = candidates(position);
      // A cell whose notes a hint has completed is no longer the player's to scribble in.
      const blanks = untouched.filter((cell) => open[cell]);
      const cells = asked === 0 ? blanks : blanks.filter(() => random(20) === 0);
      const moves = cells.flatMap((cell) =>
        movesFor({ cell, open: digitsOf(open[cell]), truth: solution[cell], pick }),
      );
      const { step, said } = await board.evaluate(moveAndAsk, { moves, follows: true });
      assert.deepEqual(step, expected, said);
      for (const { cell, digit } of step.place) position.entries[cell] = digit;
      for (const { cell, digit } of step.eliminate)
        position.candidates[cell] &= ~(1 << (digit - 1));
      untouched = untouched.filter((cell) => !step.eliminate.some((it) => it.cell === cell));
      eliminations += step.eliminate.length;
    }
    assert.ok(eliminations > 0);
  });
}

test('the notes that a wrong digit cleared come back when it goes, also after a reload', async (t) => {
  const { cells, press, button, reload, message } = await play(t);
  const labels = () => cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  await button('Fill notes').click();
  await cells.nth(5).click();
  await press('x', '4', '6', 'x');
  const before = await labels();
  await cells.nth(6).click();
  await press('4');
  assert.match((await labels())[5], /notes 2 6 8, corner notes 6$/);
  await reload();
  await press('1', 'Delete');
  assert.deepEqual(await labels(), before);
  await press('h');
  await until(message, /^Where to look/);
});

test('notes that were filled in around a wrong digit are not held against the player', async (t) => {
  const { cells, press, button, label, message, paste, read } = await play(t);
  const eraseAndAsk = async () => {
    await cells.nth(6).click();
    await press('Delete', 'h');
    await until(message, /^Where to look/);
    assert.match(await label(2), /notes 1 2 4$/);
  };
  await cells.nth(6).click();
  await press('4');
  await button('Fill notes').click();
  await eraseAndAsk();
  const pasted = { grid: EASY, entries: withDigits('0'.repeat(81), { 6: 4 }), title: 'Pasted' };
  await paste(format({ ...pasted, candidates: candidates(pasted) }, 'json'));
  await until(async () => (await read('puzzle')).title, 'Pasted');
  await eraseAndAsk();
});

test('a hint points out a wrong digit, and then a true note taken off a filled list', async (t) => {
  const { cells, press, button, label, message } = await play(t);
  await button('Fill notes').click();
  await cells.nth(2).click();
  await press('Shift+Digit4', 'ArrowRight', '2', 'h');
  await until(message, /wrong digit.*box 2/);
  await press('h');
  await until(message, /The 2 in r1c4 is wrong/);
  await button('Erase it').click();
  await press('h');
  await until(message, /wrongly removed.*box 1/);
  await press('h', 'h');
  await until(message, /4 cannot be ruled out of r1c3/);
  await press('h');
  assert.match(await label(2), /notes 1 2 4$/);
});

test('what was ruled out for one puzzle is forgotten when a given changes', async (t) => {
  const { cells, press, button, menu, read } = await play(t);
  await button('Fill notes').click();
  await cells.nth(2).click();
  await press('Shift+Digit1');
  assert.equal((await read('candidates'))[2], 0b1010);
  await menu('Edit the givens');
  await cells.nth(80).click();
  await press('Delete');
  assert.equal((await read('candidates'))[2], 0b1011);
});

test('in an older game, no note is taken for ruled out', async (t) => {
  const { page, read } = await visit(t);
  const board = page.locator('ninefold-board');
  // A wrong 4 in row 1 cleared these, and was erased again.
  const open = [...candidates(EASY)];
  const struck = open.map((bits, cell) => (cell < 9 ? bits & 0b1000 : 0));
  const marks = open.map((bits, cell) => bits & ~struck[cell]);
  const state = { version: 1, givens: [...EASY].map(Number), marks, struck };
  await board.evaluate((it, old) => it.loadState(old), state);
  assert.deepEqual((await board.evaluate(moveAndAsk, { moves: [] })).step, hint(EASY));
  assert.deepEqual(await read('candidates'), open);
});

test('a note that is tapped twice over several cells is ruled out of none', async (t) => {
  const { cells, press, button, message } = await play(t);
  await button('Fill notes').click();
  await cells.nth(2).click();
  await press('Shift+ArrowRight', '4', '4', 'h');
  await until(message, /^Where to look/);
});

test('corner notes stand in the corners, and the others then in the centre', async (t) => {
  const { cells, press, button, label, reload } = await play(t);
  await cells.nth(2).click();
  await button('Corner').click();
  await press('1', '2', '4', '7');
  await button('Notes').click();
  await press('9');
  await reload();
  assert.match(await label(2), /notes 9, corner notes 1 2 4 7$/);
  const box = await cells.nth(2).boundingBox();
  const thirds = [];
  for (const digit of '12479') {
    const { x, y } = await middleOf(cells.nth(2).locator(`[data-digit="${digit}"]`));
    thirds.push(
      [(x - box.x) / box.width, (y - box.y) / box.height].map((it) => (it * 3) | 0).join(),
    );
  }
  assert.deepEqual(thirds, ['0,0', '2,0', '0,2', '2,2', '1,1']);
  await press('Delete');
  assert.match(await label(2), /empty$/);
});

test('pencil marks that settle a puzzle are its clues', async (t) => {
  const { paste, status, cells, press, menu, button, label, message, digits, ...tab } =
    await visit(t);
  const { giveUp, reload, dialog } = tab;
  // The first solution of the empty grid would have 1 and 2 here.
  const swap = (bits) => (bits & 12) | ((bits & 1) << 1) | ((bits & 2) >> 1);
  const puzzle = { grid: PENCILLED.grid, candidates: PENCILLED.candidates.map(swap) };
  const solution = PENCILLED.solution.replace(/[12]/g, (digit) => 3 - digit);
  await paste(format(puzzle, 'candidates'));
  await until(status, 'One solution.');
  await reload();
  await cells.nth(2).click();
  await press('Delete', '4');
  assert.match(await label(2), /4, clashes/);
  await button('Check').click();
  await until(message, /1 digit is wrong: r1c3/);
  await menu('Restart');
  assert.match(await label(0), /notes 1 2$/);
  await press('h');
  await until(message, /A cell to try/);
  await menu('Share or copy');
  const link = new URL(await dialog.getByRole('textbox').inputValue());
  assert.match(await (await visit(t, { address: link.hash })).label(0), /notes 1 2$/);
  await press('Escape');
  await giveUp();
  await until(digits, solution);
});
