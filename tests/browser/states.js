// Every state of the page, and how to reach it from a blank one.

import { applyStep, explain, format } from 'ninefold';
import { HARD } from '../support/puzzles.js';
import { choose, GAME, photoOf, smudged } from './pictures.js';
import { blankOf, MIXED, mistypedKiller, nearlySolved } from './variants.js';
import { EASY, EASY_SOLUTION, linkTo, MISTYPED, TWO_WAYS, until, withDigits } from './visit.js';

export const CHAINED =
  '000500000000000506970000020004802000250100030080030000000004070013050090020003100';

/** A position whose next step is a chain, with its digits so far as givens. */
export function beforeChain() {
  let position = { grid: CHAINED };
  for (const step of explain(CHAINED)) {
    if (step.links.length >= 4 && step.eliminate.length > 0) {
      const grid = position.grid.map((given, cell) => given || position.entries[cell]);
      const next = { grid, candidates: position.candidates };
      return { played: position, position: next, step: explain(next)[0] };
    }
    position = applyStep(position, step);
  }
  throw new Error('This puzzle needs no chain.');
}

const load = async ({ paste, status }, text, expected) => {
  await paste(text);
  await until(status, expected);
};

const hintStage = (expected) => async (tab) => {
  await tab.press('h');
  await until(tab.message, expected);
};

/** Each starts where the one before ended, with any dialog closed. */
export const STATES = {
  blank: () => {},
  async typing({ page, status }) {
    await page.keyboard.type('53..7....6..195');
    await until(status, /so far/);
  },
  clash: (tab) =>
    load(tab, withDigits(EASY, { 2: 7 }), /more than one/).then(() =>
      tab.button(/r1c3/).first().waitFor(),
    ),
  core: (tab) => load(tab, MISTYPED, /circled/),
  undecided: (tab) => load(tab, TWO_WAYS, /dashed/),
  async several(tab) {
    await tab.button('Solve').click();
    await tab.button('Next solution').waitFor();
  },
  async solved(tab) {
    await load(tab, EASY, /rated/);
    await tab.button('Solve').click();
    await until(tab.status, /Solved in/);
  },
  async 'bad-paste'({ paste, notice }) {
    await paste('1234567');
    await until(notice, /Line 1/);
  },
  'hint-where': hintStage(/Where/),
  'hint-which': hintStage(/Think about/),
  'hint-step': hintStage(/r\dc\d/),
  async playing({ cells, press, button, message }) {
    await press('h');
    await button('Fill notes').click();
    await cells.nth(2).click();
    await press('1', 'ArrowRight', '6', 'c');
    for (const [colour, cell] of [5, 6, 7, 8, 15, 16].entries()) {
      await cells.nth(cell).click();
      await press(String(colour + 1));
    }
    await button('Check').click();
    await until(message, /wrong/);
  },
  async notes({ cells, press }) {
    await press('Escape', 'n');
    await cells.nth(35).click();
  },
  async corners({ cells, press }) {
    await press('x', '2', '5');
    await cells.nth(28).click();
    await press('1', '2', '5');
  },
  'give-up': ({ button }) => button('Solve').click(),
  async 'solution-shown'({ giveUp, button, press, message }) {
    await giveUp();
    await button('Hide the solution').waitFor();
    await press('1');
    await until(message, /solution is showing/);
  },
  async chain(tab) {
    await load(tab, format(beforeChain().position, 'candidates'), /rated/);
    await tab.press('h', 'h', 'h');
    await tab.button('Apply').waitFor();
  },
  async walk({ menu, message }) {
    await menu('Walk through');
    await until(message, /Step 1 of/);
  },
  async link(tab) {
    await tab.paste(`${linkTo(withDigits(EASY_SOLUTION, { 0: 0, 40: 0 }))}&t=Sunday+puzzle`);
    await until(tab.status, /Easy/);
  },
  async won({ cells, press, status }) {
    await press('5');
    await cells.nth(40).click();
    await press('5');
    await until(status, /Well done/);
  },
  times: ({ menu }) => menu('Your times'),
  title: ({ button }) => button('Change the title').click(),
  paused: ({ button }) => button(/Pause/).click(),
  new: ({ button }) => button('New game').click(),
  menu: ({ button }) => button('Menu').click(),
  async share({ menu, dialog }) {
    await menu('Share or copy');
    await dialog.getByLabel('Format').selectOption('grid');
  },
  async paste({ page, menu, dialog }) {
    await page.evaluate(() => navigator.clipboard.writeText('123'));
    await menu('Paste a puzzle');
    await dialog.getByText('Line 1').waitFor();
  },
  async collection({ drop, dialog }) {
    await drop('three.txt', [EASY, HARD, CHAINED].join('\n'));
    await dialog.waitFor();
  },
  help: ({ press }) => press('?'),
  async 'new-variant'({ button, dialog }) {
    await button('New game').click();
    await dialog.getByText('Other sizes and variants').click();
  },
  async 'wrong-sum'({ load, status }) {
    await load(mistypedKiller(4), 'enter');
    await until(status, /check the cage/);
  },
  async cages({ button, dialog, cells, press }) {
    await button('New game').click();
    await dialog.getByLabel('Variant', { exact: true }).selectOption('cages');
    await button('Type it in').click();
    await press('Shift+ArrowRight', '1', '2');
    for (const cell of [2, 11]) await cells.nth(cell).click();
    await press('1', '8');
  },
  async variant({ load, button, status }) {
    await button('Done').click();
    await load(MIXED);
    await button('Fill notes').click();
    await until(status, /One solution/);
  },
  async editor({ menu, cells, page }) {
    await menu('Size and rules');
    await page.getByRole('combobox', { name: 'Draw' }).selectOption({ label: 'Jigsaw region' });
    for (const cell of [9, 10, 1]) await cells.nth(cell).click();
  },
  async clues({ load, button, cells, press, page }) {
    const rules = { sandwiches: [{ side: 'top', index: 4, value: 12 }], negativeXV: true };
    await load({ grid: blankOf(9), rules }, 'enter');
    await button('Little killer').click();
    await cells.nth(18).click();
    await press('3', '0');
    await page.locator('.art .littleKiller').first().waitFor();
  },
  async zoomed({ load, button, status }) {
    await button('Done').click();
    await load({ grid: nearlySolved(2, 5) });
    await button('Zoom').click();
    await until(status, /One solution/);
  },
  async saved({ menu, dialog }) {
    await menu('Saved games');
    await dialog
      .getByText(/Classic, /)
      .first()
      .waitFor();
  },
  async photo({ menu }) {
    await menu('Read a photo');
  },
  async reading(tab) {
    await choose(tab, await smudged(tab, GAME.givens.findIndex(Boolean)));
    await tab.button('Use this puzzle').waitFor();
  },
  async 'no-grid'(tab) {
    await choose(tab, await photoOf(tab, { givens: blankOf(9) }));
    await tab.button('Read this grid').waitFor();
  },
  async learn({ menu, dialog }) {
    await menu('Learn');
    await dialog.getByText('Naked Pair', { exact: true }).click();
    await dialog.getByRole('grid').waitFor();
  },
};

/** Calls `look` with the name of each state while the page is in it. */
export async function tour(tab, look) {
  for (const [name, reach] of Object.entries(STATES)) {
    await reach(tab);
    await look(name);
    if ((await tab.dialog.count()) === 0) continue;
    await tab.press('Escape');
    await tab.page.locator('#board:not(.paused)').waitFor();
  }
}
