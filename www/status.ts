/** The status under the grid: how many solutions, the rating, the repairs, and Solve's answer. */

import { type Analysis, conflicts, type Placement } from 'ninefold';
import { type Diagnosis, diagnose } from './diagnosis.js';
import { showDialog } from './dialogs.js';
import { clockText, durationText, ratingText } from './messages.js';
import { notify } from './notice.js';
import { board, button, byId, countFilled, element, messageOf, plural, refill } from './page.js';
import { isOn } from './settings.js';
import { Solutions } from './solving.js';

const WELCOME = 'Type a puzzle row by row, or paste one. Space or Skip leaves a cell empty.';
/** No puzzle with fewer has one solution, so below this someone is still typing. */
const FEWEST_GIVENS = 17;
const REPAIRS_SHOWN = 3;

let solutions: Solutions | undefined;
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
  const search = new Solutions();
  const cancel = () => search.cancel();
  board.addEventListener('update', cancel);
  await reporting(search, search.findFirst());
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
  solutions?.cancel();
  solutions = undefined;
}

export function drawStatus(): void {
  const diagnosis = diagnose(drawStatus);
  const { analysis, rating, failure } = diagnosis;
  const { grid, title = '' } = board.puzzle;
  const givens = countFilled(grid);
  const isUnfinished = analysis?.status === 'multiple' && givens < FEWEST_GIVENS;
  const isBusy = givens > 0 && !failure && (!analysis || (analysis.status === 'unique' && !rating));
  const [text, tone] = statusOf(diagnosis, grid);
  const status = byId('status');
  if (status.textContent !== text) status.textContent = text;
  status.className = tone;
  // A screen reader then waits for the whole answer.
  status.setAttribute('aria-busy', String(isBusy && givens < grid.length));
  byId('title').textContent = title;

  const offer = board.solved ? 'won' : isUnfinished ? undefined : analysis;
  if (offer !== offered) drawOffers(offer);
  drawPager();
}

function statusOf({ analysis, rating, failure }: Diagnosis, grid: Uint8Array): [string, string] {
  if (board.solved) {
    return [
      `Well done! You solved it${isOn('timer') ? ` in ${clockText(board.seconds)}` : ''}.`,
      'won',
    ];
  }
  const verb = solutions?.found.length ? 'Solved' : 'Checked';
  const time = solutions ? ` ${verb} in ${durationText(solutions.milliseconds)}.` : '';
  const givens = countFilled(grid);
  const [clash] = conflicts(grid);
  if (clash) {
    const house = `${clash.rule} ${(clash.index ?? 0) + 1}`;
    return [`No solution: ${house} has more than one ${grid[clash.cells[0] ?? 0]}.${time}`, 'bad'];
  }
  if (failure) return [failure, 'bad'];
  if (givens === 0) return solutions ? [`Several solutions.${time}`, ''] : [WELCOME, 'faint'];
  if (analysis?.status === 'unsolvable') {
    return [`No solution: the circled givens cannot all be right.${time}`, 'bad'];
  }
  if (analysis?.status === 'multiple') {
    const detail =
      givens < FEWEST_GIVENS
        ? `, with ${plural(givens, 'given')} so far`
        : `: the ${analysis.undecided.length} dashed cells are undecided`;
    return [`Several solutions${detail}.${time}`, ''];
  }
  if (!analysis) return [`Checking…${time}`, 'faint'];
  const level = rating ? ` ${ratingText(rating)}` : ' Rating…';
  return [`One solution.${givens < grid.length ? level : ''}${time}`, ''];
}

function drawOffers(offer: typeof offered): void {
  offered = offer;
  const analysis = offer === 'won' ? undefined : offer;
  board.flag({
    core: analysis?.status === 'unsolvable' ? analysis.core : [],
    undecided: analysis?.status === 'multiple' ? analysis.undecided : [],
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
