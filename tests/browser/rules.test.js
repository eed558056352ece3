// Every rule on the page, from its example: drawn, spoken, checked, saved and shared.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'ninefold';
import { _words } from 'ninefold/element';
import { readRuleTable } from '../../scripts/build/rule-table.js';
import { blankOf, range } from './variants.js';
import { EASY, PHONE, until, useBrowser } from './visit.js';

const visit = useBrowser();

const gridOf = (start) => [...start.padEnd(36, '.')].map((it) => Number(it) || 0);

/** Overlapping grids have no example on 6×6. */
const EXAMPLES = (await readRuleTable())
  .filter(({ example: [, keeps] }) => keeps)
  .map(({ example: [setting, keeps, breaks], ...rule }) => ({
    ...rule,
    rules: { [rule.key]: JSON.parse(setting) },
    keeps: gridOf(keeps),
    breaks: gridOf(breaks),
  }));

/** What a board shows of a puzzle. It runs in the page. */
function lookAt(board, puzzle) {
  board.load(puzzle);
  const all = (selector) => [...board.shadowRoot.querySelectorAll(selector)];
  return {
    roles: all('.art > *').flatMap((node) => [...node.classList]),
    terms: all('[part=rules] b').map((node) => node.textContent),
    labels: all('[role=gridcell]').map((node) => node.ariaLabel),
    clashes: all('.clash').length,
    hasMargin: all('.margined').length > 0,
    isEmpty: board.empty,
  };
}

async function linkOf({ page }) {
  await page.locator('#share-style').dispatchEvent('change');
  return page.locator('#share-text').inputValue();
}

const rulesOn = (tab) => async () => (await tab.read('puzzle')).rules;

test('every rule is drawn, listed and spoken, and only a clue beside the grid has a margin', async (t) => {
  const board = (await visit(t)).page.locator('ninefold-board');
  for (const { key, name, kinds, written, layout, rules } of EXAMPLES) {
    const shown = await board.evaluate(lookAt, { grid: blankOf(6), rules });
    const kind = kinds[0]?.name ?? name;
    assert.equal(shown.hasMargin, ['side', 'slope'].includes(kinds[0]?.place), key);
    if (!layout) assert.ok(shown.terms[1].startsWith(_words.say(`rule-${kind}`)), key);
    if (!written && !kinds[0]) continue;
    const noun = _words.say(`rule-${kind}.noun`);
    assert.ok(shown.roles.includes(kind), key);
    assert.ok(
      shown.labels.some((label) => label.includes(noun)),
      key,
    );
    assert.equal(shown.isEmpty, false, key);
  }
});

test('every rule marks a clash, and Fill notes leaves out the digit that would make it', async (t) => {
  const board = (await visit(t)).page.locator('ninefold-board');
  for (const { key, rules, keeps, breaks } of EXAMPLES) {
    assert.equal((await board.evaluate(lookAt, { grid: keeps, rules })).clashes, 0, key);
    assert.ok((await board.evaluate(lookAt, { grid: breaks, rules })).clashes > 0, key);
    const cell = breaks.findLastIndex(Boolean);
    const marks = await board.evaluate(
      (it, puzzle) => {
        it.load(puzzle);
        it.fillMarks();
        return JSON.parse(it.state).marks;
      },
      { grid: breaks.with(cell, 0), rules },
    );
    assert.ok(marks.some(Boolean), key);
    assert.equal(marks[cell] & (1 << (breaks[cell] - 1)), 0, key);
  }
});

test('every rule comes back from the state, a saved game, and a link in both of its readers', async (t) => {
  const tab = await visit(t);
  const board = tab.page.locator('ninefold-board');
  const other = await visit(t);
  for (const { key, rules, keeps } of EXAMPLES) {
    const restored = await board.evaluate(
      (it, puzzle) => {
        it.load(puzzle);
        const twin = Object.assign(document.createElement(it.localName), { state: it.state });
        const saved = localStorage[`ninefold.${localStorage['ninefold.current']}`];
        return [twin.puzzle.rules, JSON.parse(saved).state.rules];
      },
      { grid: keeps, rules },
    );
    assert.deepEqual(restored, [rules, rules], key);
    const link = await linkOf(tab);
    assert.deepEqual(JSON.parse(JSON.stringify(parse(link)[0].rules)), rules, key);
    await other.page.goto(link);
    await until(rulesOn(other), rules);
  }
});

test('negative weights, a name in any script and a long automaton survive a link and a reload', async (t) => {
  const tab = await visit(t);
  const name = 'Größe <b>数独</b> 🧩';
  const moves = range(4000).flatMap((from) => [1, 2].map((by) => [from, by, from + by]));
  const rules = {
    sums: [{ cells: [0, 1], sum: -3, weights: [2, -1] }],
    automata: [{ cells: [9, 10, 11], start: [0], accept: [4], moves, name }],
  };
  await tab.load({ grid: blankOf(9), rules });
  await tab.reload();
  assert.deepEqual(await rulesOn(tab)(), rules);
  assert.ok((await tab.page.locator('[part=rules]').textContent()).includes(`“${name}”`));
  assert.deepEqual(await tab.page.locator('.art text').allTextContents(), [
    'Σ−3',
    '×2',
    '×−1',
    'a',
  ]);
  const link = await linkOf(tab);
  assert.match(await tab.page.locator('#share-result').textContent(), /link is so long/);
  assert.deepEqual(parse(link)[0].rules, rules);
  await until(rulesOn(await visit(t, { address: new URL(link).hash })), rules);
});

test('custom lines that demand the same share a letter and a sentence', async (t) => {
  const { page, load, label } = await visit(t);
  const regexes = ['1.', '[23]+', '1.'].map((pattern, row) => ({
    cells: [row * 9 + row * 3, row * 9 + row * 3 + 1],
    pattern,
  }));
  const tables = [{ cells: [40, 41], pairs: [[1, 3]], everyPair: true }];
  await load({ grid: blankOf(9), rules: { tables, regexes } });
  assert.deepEqual(await page.locator('.art .tag').allTextContents(), ['a', 'b', 'c', 'b']);
  const sentences = await page.locator('[part=rules] li > span').allTextContents();
  assert.equal(sentences.length, 4);
  assert.match(sentences[1], /^Custom pairs a: .*every later one.* The pairs are 1–3\.$/);
  assert.match(sentences[3], /^Pattern c: .* \[23\]\+$/);
  assert.match(await label(25), /pattern line b cell 2 of 2 joined to r3c7$/);
});

test('clues stand in line with their cells, apart, and within the frame, zoomed too', async (t) => {
  const { page, load, cells, label, button } = await visit(t, PHONE);
  const clue = (side, index, value, direction) => ({ side, index, value, direction });
  const rules = {
    littleKillers: [clue('top', 3, 21, 'down-right'), clue('bottom', 9, 44, 'up-left')],
    sandwiches: [clue('top', 2, 0), clue('right', 9, 12)],
    xSums: [clue('top', 2, 30)],
  };
  await load({ grid: blankOf(10), rules });
  const boxOf = (number) =>
    page.locator('.art .clue', { hasText: RegExp(`^${number}$`) }).boundingBox();
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  async function check(number, cell, [right, down]) {
    const [box, frame] = [await boxOf(number), await page.locator('.frame').boundingBox()];
    const [[x, y], [cellX, cellY]] = [middle(box), middle(await cells.nth(cell).boundingBox())];
    assert.ok(Math.abs((cellX - x) * down - (cellY - y) * right) < 3, `${number} is in line`);
    assert.ok((cellX - x) * right + (cellY - y) * down > 0, `${number} is before its cell`);
    assert.ok(box.x >= frame.x && box.x + box.width <= frame.x + frame.width, `${number} fits`);
    assert.ok(y > frame.y && y < frame.y + frame.height, `${number} fits`);
    return [x, y];
  }
  const places = [
    await check(0, 2, [0, 1]),
    await check(30, 2, [0, 1]),
    await check(21, 3, [1, 1]),
  ];
  for (const [at, [x, y]] of places.entries()) {
    assert.ok(places.slice(at + 1).every((it) => Math.hypot(it[0] - x, it[1] - y) > 15));
  }
  await check(12, 99, [-1, 0]);
  assert.match(await label(12), /sandwich of 0 from the top, cell 2, X-sum of 30 from the top/);
  assert.match(await label(14), /little killer of 21 running down and right, cell 2 of 7$/);
  await button('Zoom').tap();
  await page.locator('.frame').evaluate((it) => it.scrollTo(9999, 9999));
  await check(44, 99, [-1, -1]);
});

test('on a rule that has no techniques, Hint offers a cell', async (t) => {
  const { load, press, message } = await visit(t);
  const rules = { sandwiches: [{ side: 'left', index: 0, value: 0 }] };
  await load({ grid: EASY, rules });
  await press('h');
  await until(message, /A cell to try.*no step-by-step techniques/);
});
