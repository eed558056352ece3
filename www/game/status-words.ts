/** What the status says of the puzzle and of the game. */

import { type Analysis, conflicts } from 'ninefold';
import { isClassic, sizeOf } from '../puzzles.js';
import { isOn } from '../storage/settings.js';
import { boardState } from '../storage/states.js';
import { cellName, clockText, conflictText, listOf, ratingText } from '../ui/messages.js';
import { board, countFilled, plural } from '../ui/page.js';
import type { Diagnosis } from './diagnosis.js';

const WELCOME = 'Type a puzzle row by row, or paste one. Space or Skip leaves a cell empty.';
/** No classic puzzle with fewer has one solution. */
const FEWEST_GIVENS = 17;
const MOST_RULES_NAMED = 2;
/** A Killer that leaves more cells out of its cages means to, or is still being drawn. */
const MOST_UNCAGED = 3;

type Puzzle = typeof board.puzzle;
export type Status = [text: string, tone: '' | 'bad' | 'faint' | 'won'];

/** Whether several solutions are to be expected, and so call for no advice. */
export function isStillEntering(puzzle: Puzzle): boolean {
  if (board.editRules) return true;
  if (!isClassic(puzzle) || puzzle.candidates) return false;
  // Two empty rows of one band could trade places.
  const hasReachedEnd = puzzle.grid.subarray(-2 * sizeOf(puzzle.grid)).some(Boolean);
  return countFilled(puzzle.grid) < FEWEST_GIVENS - 1 || !hasReachedEnd;
}

/** Outlining most of the grid would point out nothing, and would bury a variant's drawing. */
export function undecidedIn(analysis: Analysis | undefined, puzzle: Puzzle): number[] {
  const isWorthShowing = analysis?.status === 'multiple' && !isStillEntering(puzzle);
  const cells = isWorthShowing ? analysis.undecided : [];
  return isClassic(puzzle) || cells.length <= puzzle.grid.length / 2 ? cells : [];
}

/** The few cells that a Killer's cages miss. */
export function uncagedCells({ grid, rules }: Puzzle): number[] {
  const caged = new Set(rules?.cages?.flatMap(({ cells }) => cells));
  const missed = [...grid.keys()].filter((cell) => !caged.has(cell) && !grid[cell]);
  return caged.size > grid.length / 2 && missed.length <= MOST_UNCAGED ? missed : [];
}

/** `isSolveAsked` is whether Solve has answered for this puzzle. */
export function statusOf(diagnosis: Diagnosis, puzzle: Puzzle, isSolveAsked: boolean): Status {
  const { count, analysis, rating, failure, isDone } = diagnosis;
  if (board.solved) {
    const time = isOn('timer') ? ` in ${clockText(board.seconds)}` : '';
    return [`Well done! You solved it${time}.`, 'won'];
  }
  if (board.unfinished) return [board.unfinished, ''];
  const [clash] = conflicts(puzzle);
  if (clash)
    return [`No solution: ${conflictText(clash, puzzle.grid)}.${guesses(analysis)}`, 'bad'];
  if (failure) return [failure, 'bad'];
  if (board.empty && !isSolveAsked) return [board.editRules ? '' : WELCOME + aboutNotes(), 'faint'];
  if (board.empty)
    return board.solutionShown ? ['Several solutions.', ''] : ['No solution.', 'bad'];
  const strays = uncagedCells(puzzle).map((cell) => cellName(cell, puzzle.grid));
  if (count === 0 && strays.length > 0) {
    const advice = 'In Rules, drag from a cage into a cell to add it.';
    return [`No solution, and no cage has ${listOf(strays)}. ${advice}`, 'bad'];
  }
  if (count === 0) return [`No solution${causeIn(analysis, puzzle)}.${guesses(analysis)}`, 'bad'];
  if (board.value.every(Boolean) && !board.solutionShown && !puzzle.grid.every(Boolean)) {
    return ['The grid is full, but the red digits break a rule.', 'bad'];
  }
  if (count === 2) return [`Several solutions${ambiguityIn(analysis, puzzle)}${aboutNotes()}`, ''];
  if (count === undefined) return ['Checking…', 'faint'];
  const isRating = !isDone && !puzzle.grid.every(Boolean);
  return [`One solution.${rating ? ` ${ratingText(rating)}` : isRating ? ' Rating…' : ''}`, ''];
}

/** Candidates that were pasted are clues only if they settle the puzzle. */
function aboutNotes(): string {
  const { struck, clues } = boardState();
  return struck?.some(Boolean) && !clues ? ' Notes are not clues.' : '';
}

function guesses(analysis: Analysis | undefined): string {
  if (analysis?.status !== 'conflict' && analysis?.status !== 'unsolvable') return '';
  return analysis.repairs[0] || analysis.sumRepairs?.[0] ? ' It may be a typo:' : '';
}

function causeIn(analysis: Analysis | undefined, puzzle: Puzzle): string {
  if (analysis?.status !== 'unsolvable') return '';
  const { core, faultyRules = [] } = analysis;
  const hasDrawnFault = faultyRules.some(({ cells }) => cells.length > 0);
  if (core.length > 0) {
    if (isClassic(puzzle) && !puzzle.candidates) return ': the circled givens cannot all be right';
    return hasDrawnFault
      ? ': check the circled givens, and the rules on the red cells'
      : ': the circled givens do not fit the rules';
  }
  if (faultyRules.length === 0) return ': no digits fit this grid';
  const isShort = faultyRules.length <= MOST_RULES_NAMED;
  const named = faultyRules.filter(({ cells }) => isShort || cells.length === 0);
  const others = named.length < faultyRules.length ? ['the rules on the red cells'] : [];
  return `: check ${listOf([...named.map(({ text }) => text), ...others])}`;
}

function ambiguityIn(analysis: Analysis | undefined, puzzle: Puzzle): string {
  const cages = puzzle.rules?.cages ?? [];
  const sumless = cages.filter(({ sum }) => sum === undefined).length;
  if (sumless > 0) return `, with ${plural(sumless, 'cage')} still without a sum.`;
  if (isStillEntering(puzzle)) {
    const [count, what] = cages[0] ? [cages.length, 'cage'] : [countFilled(puzzle.grid), 'given'];
    return `, with ${plural(count, what)} so far.`;
  }
  const { length } = undecidedIn(analysis, puzzle);
  if (length === 0) return '.';
  const question = board.solutionShown ? '' : ' Does your paper have a digit in one? Enter it.';
  return `: the ${length} dashed cells are undecided.${question}`;
}
