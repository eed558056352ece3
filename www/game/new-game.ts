/** A new puzzle to play, by level, size and variant. */

import type { GenerateOptions, Level, Rules } from 'ninefold';
import { SAMURAI } from '../puzzles.js';
import { openGame } from '../storage/saving.js';
import { messageOf } from '../ui/error-words.js';
import { type Notice, notify } from '../ui/notice.js';
import { board, byId, focusBoard, hasCode, pool } from '../ui/page.js';
import { say } from '../ui/words.js';

/** Some levels hardly occur on some grids. A small grid shows that much sooner. */
const limitFor = (size: number) => (size <= 6 ? 3000 : 60_000);

const others = byId<HTMLDetailsElement>('other-games');
const size = byId<HTMLSelectElement>('new-size');
const variant = byId<HTMLSelectElement>('new-variant');

let work = new AbortController();

export function setUpNewGame(): void {
  const drawLevels = () => {
    // A Killer has no rating to choose by.
    const hasLevels = !(others.open && variant.value === 'cages');
    size.disabled = variant.value === 'samurai';
    for (const level of byId('levels').querySelectorAll('button')) {
      level.hidden = level.value ? !hasLevels : !others.open;
    }
  };
  others.addEventListener('toggle', drawLevels);
  variant.addEventListener('change', drawLevels);
}

/** The choices count only while they can be seen. */
function chosenKind(): GenerateOptions {
  if (!others.open) return {};
  if (variant.value === 'samurai') return { ...SAMURAI, timeoutMs: limitFor(SAMURAI.size) };
  const rules = variant.value ? { [variant.value]: true } : {};
  const side = Number(size.value);
  return { size: side, rules, timeoutMs: limitFor(side) };
}

/** An empty grid of the chosen kind. Cages and regions are drawn first, in the rule editor. */
export function typeChosenKind(): void {
  const { size: side = 9, rules: { cages, regions, ...rules } = {} } = chosenKind();
  board.editRules = false;
  openGame(() => board.load({ grid: new Uint8Array(side * side), rules: rules as Rules }, 'enter'));
  if (cages || regions) board.setAttribute('edit-rules', regions ? 'region' : '');
}

export async function startNewGame(level: Level | undefined): Promise<void> {
  work.abort();
  const mine = new AbortController();
  work = mine;
  const cancel = () => {
    mine.abort();
    notify(undefined);
  };
  board.addEventListener('update', () => mine.abort(), { signal: mine.signal });
  notify({
    text: say(level ? `making.${level}` : 'making'),
    action: [say('notice-cancel'), cancel],
  });
  try {
    const { grid, rules } = await pool.generate({ ...chosenKind(), level, signal: mine.signal });
    if (mine.signal.aborted) return;
    board.editRules = false;
    openGame(() => board.load({ grid, rules }));
    focusBoard();
  } catch (error) {
    const isSlow = hasCode(error, 'timeout');
    const text = isSlow ? say('making-failed') : messageOf(error);
    const action: Notice['action'] = level && [
      say('making-failed.any-level'),
      () => startNewGame(undefined),
    ];
    if (!mine.signal.aborted) notify({ text, isBad: true, action });
    mine.abort();
  }
}
