/** The page: edits the givens, and asks the engine about them. */

import { conflicts, countSolutions, init, parse, SudokuError, solve } from 'ninefold';
import { EXAMPLES } from './examples.js';
import { GridView } from './grid.js';
import { clashMessage, countMessage, solvedMessage, WELCOME } from './messages.js';

const LIMITS = { timeoutMs: 1000 };
const LARGEST_FILE = 32 << 20;
const ERASING_KEYS = ['Backspace', 'Delete', '0', '.'];

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const grid = new GridView(byId('grid') as HTMLTableElement);
let givens: Uint8Array = new Uint8Array(81);
let examplesShown = 0;

function say(text: string, isBad = false): void {
  byId('status').textContent = text;
  byId('status').classList.toggle('bad', isBad);
}

/** Puts what the engine objects to in the status line. */
function explaining(action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof SudokuError)) throw error;
    say(error.message, true);
  }
}

function show(withSolution: boolean): void {
  explaining(() => {
    const found = conflicts(givens);
    const clashes = new Set(found.flatMap(({ cells }) => cells));
    grid.draw({ givens, solution: null, clashes });
    if (found[0]) return say(clashMessage(found[0], givens), true);
    if (!withSolution && !givens.some(Boolean)) return say(WELCOME);

    const count = countSolutions(givens, { limit: 2, ...LIMITS });
    if (!withSolution) return say(countMessage(count), count === 0);
    const start = performance.now();
    const solution = solve(givens, LIMITS);
    say(solvedMessage(count, performance.now() - start), count === 0);
    grid.draw({ givens, solution, clashes });
  });
}

function enter(digit: number): void {
  givens[grid.selected] = digit;
  show(false);
}

function load(text: string | Uint8Array): void {
  explaining(() => {
    const [puzzle, ...others] = parse(text);
    if (!puzzle) return say('That text holds no puzzle.', true);
    givens = puzzle.grid;
    show(false);
    if (puzzle.candidates) byId('status').prepend('Its pencil marks are left out. ');
    if (others.length > 0) {
      byId('status').prepend(`This is the first of ${others.length + 1} puzzles. `);
    }
  });
}

async function pasteFromButton(): Promise<void> {
  // Where the clipboard is closed to scripts, a prompt gives phones a field to paste into.
  const text = await Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .catch(() => prompt('Paste a puzzle or a link'));
  if (text !== null) load(text);
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[1-9]$/.test(event.key)) enter(Number(event.key));
  else if (ERASING_KEYS.includes(event.key)) enter(0);
  else if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) show(true);
  else if (!grid.move(event.key)) return;
  event.preventDefault();
}

for (const digit of [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]) {
  const button = document.createElement('button');
  button.type = 'button';
  button.textContent = digit ? String(digit) : '⌫';
  if (!digit) button.setAttribute('aria-label', 'Erase');
  button.addEventListener('click', () => enter(digit));
  byId('keypad').append(button);
}
byId('solve').addEventListener('click', () => show(true));
byId('paste').addEventListener('click', pasteFromButton);
byId('example').addEventListener('click', () => {
  load(EXAMPLES[examplesShown++ % EXAMPLES.length] ?? '');
});
byId('clear').addEventListener('click', () => {
  givens = new Uint8Array(81);
  show(false);
});
document.addEventListener('keydown', onKey);
document.addEventListener('paste', (event) => {
  event.preventDefault();
  load(event.clipboardData?.getData('text') ?? '');
});
document.addEventListener('dragover', (event) => event.preventDefault());
document.addEventListener('drop', async (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  if (!file) return load(event.dataTransfer?.getData('text') ?? '');
  if (file.size > LARGEST_FILE) return say('That file is too large for this page.', true);
  await file.arrayBuffer().then(
    (bytes) => load(new Uint8Array(bytes)),
    () => say('That file cannot be read.', true),
  );
});

init().then(
  () => show(false),
  (error: Error) => say(error.message, true),
);
