/** The status under the grid: how many solutions, the rating, the repairs, and Solve's answer. */

import { type Analysis, conflicts, type Placement } from 'ninefold';
import { type Diagnosis, diagnose } from './diagnosis.js';
import { showDialog } from './dialogs.js';
import { clockText, conflictText, durationText, ratingText } from './messages.js';
import { dismiss, type Notice, notify } from './notice.js';
import { board, button, byId, countFilled, element, messageOf, plural, refill } from './page.js';
import { isOn } from './settings.js';
import { Solutions } from './solving.js';
import { isClassic } from './variants.js';

const WELCOME = 'Type a puzzle row by row, or paste one. Space or Skip leaves a cell empty.';
/** No classic puzzle with fewer has one solution, so below this someone is still typing. */
const FEWEST_GIVENS = 17;
const REPAIRS_SHOWN = 3;
/** An answer that comes sooner needs no word about waiting. */
const PATIENCE_MS = 400;

let solutions: Solutions | undefined;
/** The search that Solve last began. */
let pending: Solutions | undefined;
let offered: Analysis | 'won' | undefined;

export function setUpStatus(): void {
  board.addEventListener('update', () => {
    if (solutions && !solutions.isShown) dropSolutions();
    drawStatus();
  });
  drawStatus();
}

export async function solvePuzzle(): Promise<void> {
  dropSolutions();
  if (board.unfinished) {
    notify({ text: board.unfinished, isBad: true });
    return;
  }
  const search = new Solutions();
  const cancel = () => search.cancel();
  board.addEventListener('update', cancel);
  const stop = () => {
    cancel();
    dismiss(waiting);
  };
  const waiting: Notice = { text: 'Solving…', action: ['Cancel', stop] };
  const timer = setTimeout(() => notify(waiting), PATIENCE_MS);
  pending = search;
  await reporting(search, search.findFirst());
  clearTimeout(timer);
  dismiss(waiting);
  board.removeEventListener('update', cancel);
  if (search.isCancelled) return;
  solutions = search;
  await turnTo(search, 0);
}

export function turnPage(by: number): void {
  if (solutions?.found[solutions.index + by]) turnTo(solutions, solutions.index + by);
}

async function turnTo(search: Solutions, index: number): Promise<void> {
  search.show(index);
  drawStatus();
  await reporting(search, search.findBeyond(index));
  drawStatus();
}

async function reporting(search: Solutions, work: Promise<void>): Promise<void> {
  try {
    await work;
  } catch (error) {
    if (!search.isCancelled) notify({ text: messageOf(error), isBad: true });
    search.cancel();
  }
}

function dropSolutions(): void {
  pending?.cancel();
  solutions = undefined;
}

export function drawStatus(): void {
  const diagnosis = diagnose(drawStatus);
  const { analysis, isDone } = diagnosis;
  const { puzzle } = board;
  const isUnfinished = analysis?.status === 'multiple' && isStillTyping(puzzle);
  const [text, tone] = statusOf(diagnosis, puzzle);
  const status = byId('status');
  if (status.textContent !== text) status.textContent = text;
  status.className = tone;
  // A screen reader then waits for the whole answer.
  status.setAttribute('aria-busy', String(!isDone));
  byId('title').textContent = puzzle.title ?? '';

  const offer = board.solved ? 'won' : isUnfinished ? undefined : analysis;
  if (offer !== offered) drawOffers(offer);
  drawPager();
}

type Puzzle = typeof board.puzzle;

const isStillTyping = (puzzle: Puzzle) =>
  isClassic(puzzle) && countFilled(puzzle.grid) < FEWEST_GIVENS;

/** Outlining most of the grid would point out nothing, and would bury a variant's drawing. */
function undecidedIn(analysis: Analysis | undefined, puzzle: Puzzle): number[] {
  const cells = analysis?.status === 'multiple' ? analysis.undecided : [];
  return isClassic(puzzle) || cells.length <= puzzle.grid.length / 2 ? cells : [];
}

/** Some sites set puzzles whose candidates are clues. */
const aboutNotes = () =>
  JSON.parse(board.state).struck.some(Boolean) ? ' Notes are not clues.' : '';

function statusOf(diagnosis: Diagnosis, puzzle: Puzzle): [string, string] {
  const { count, analysis, rating, failure, isDone } = diagnosis;
  if (board.solved) {
    return [
      `Well done! You solved it${isOn('timer') ? ` in ${clockText(board.seconds)}` : ''}.`,
      'won',
    ];
  }
  const verb = solutions?.found.length ? 'Solved' : 'Checked';
  const time = solutions ? ` ${verb} in ${durationText(solutions.milliseconds)}.` : '';
  if (board.unfinished) return [board.unfinished, ''];
  const [clash] = conflicts(puzzle);
  if (clash) return [`No solution: ${conflictText(clash, puzzle.grid)}.${time}`, 'bad'];
  if (failure) return [failure, 'bad'];
  if (board.empty && !solutions) return [WELCOME + aboutNotes(), 'faint'];
  if (count === 0 || (board.empty && solutions?.found.length === 0)) {
    const core = analysis?.status === 'unsolvable' ? analysis.core : undefined;
    const cause = core?.length
      ? 'the circled givens cannot all be right'
      : 'the rules cannot all hold';
    return [`No solution${core ? `: ${cause}` : ''}.${time}`, 'bad'];
  }
  if (board.empty) return [`Several solutions.${time}`, ''];
  if (count === 2) {
    const { length } = undecidedIn(analysis, puzzle);
    const detail = isStillTyping(puzzle)
      ? `, with ${plural(countFilled(puzzle.grid), 'given')} so far`
      : length > 0 && `: the ${length} dashed cells are undecided`;
    return [`Several solutions${detail || ''}.${aboutNotes()}${time}`, ''];
  }
  if (count === undefined) return [`Checking…${time}`, 'faint'];
  const isRating = !isDone && !puzzle.grid.every(Boolean);
  const level = rating ? ` ${ratingText(rating)}` : isRating ? ' Rating…' : '';
  return [`One solution.${level}${time}`, ''];
}

function drawOffers(offer: typeof offered): void {
  offered = offer;
  const analysis = offer === 'won' ? undefined : offer;
  board.flag({
    core: analysis?.status === 'unsolvable' ? analysis.core : [],
    undecided: undecidedIn(analysis, board.puzzle),
  });
  const another = Object.assign(
    button('Play another', () => showDialog('new')),
    { className: 'primary' },
  );
  refill(byId('offers'), ...(offer === 'won' ? [another] : repairsFor(analysis)));
}

function repairsFor(analysis: Analysis | undefined): Node[] {
  if (!analysis || analysis.status === 'unique') return [];
  const repairs: { text: string; edits: Placement[] }[] = [...analysis.repairs];
  if (analysis.status === 'multiple') {
    const text = `Add ${plural(analysis.addClues.length, 'given')} to leave one solution.`;
    repairs.splice(REPAIRS_SHOWN - 1, 0, { text, edits: analysis.addClues });
  }
  const buttons = repairs.map(({ text, edits }) => button(text, () => board.editGivens(edits)));
  const rest = buttons.splice(REPAIRS_SHOWN);
  const more = element('details', element('summary', plural(rest.length, 'more repair')), ...rest);
  return rest.length > 0 ? [...buttons, more] : buttons;
}

function drawPager(): void {
  const { found = [], index = 0, isComplete = false } = solutions ?? {};
  byId('pager').hidden = found.length < 2;
  byId('page-number').textContent =
    `Solution ${index + 1}${isComplete ? ` of ${found.length}` : ''}`;
  byId('previous').setAttribute('aria-disabled', String(index === 0));
  byId('next').setAttribute('aria-disabled', String(index + 1 >= found.length));
}
