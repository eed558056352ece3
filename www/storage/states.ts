/** The board's `state`, as far as the page looks into it. docs/page.md gives the format. */

import { conflicts, type Rules } from 'ninefold';
import { blanksOf } from '../puzzles.js';
import { board } from '../ui/page.js';

/** The layers that make the puzzle, and those that hold a player's work. */
export const PUZZLE_LAYERS = ['painted', 'clues', 'givens'] as const;
const WORK_LAYERS = ['entries', 'marks', 'corners', 'colours', 'solution'] as const;

export type LayerName =
  | (typeof PUZZLE_LAYERS)[number]
  | (typeof WORK_LAYERS)[number]
  | 'struck'
  | 'complete'
  | 'cleared'
  | 'clearedCorners';

/** It has `seconds` where it leads to another game, or back over a Restart. */
type Patch = { seconds?: number };

export interface State extends Partial<Record<LayerName, number[]>> {
  size: number;
  rules: Rules;
  mode: string;
  title: string;
  seconds: number;
  givens: number[];
  undo: Patch[];
  redo: Patch[];
}

export const boardState = (): State => JSON.parse(board.state);

/** An absent layer is an empty one. */
const layersOf = (state: Partial<State>, names: readonly LayerName[]) =>
  names.map((name) => (state[name]?.some?.(Boolean) ? state[name] : undefined));

/** Equal for two games of one puzzle. */
export const puzzleKey = (state: Partial<State>) =>
  JSON.stringify([state.givens?.length, state.rules ?? {}, layersOf(state, PUZZLE_LAYERS)]);

export function isSameGame(a: State, b: State): boolean {
  const keyOf = (it: State) => JSON.stringify([it.mode, it.title, layersOf(it, WORK_LAYERS)]);
  return puzzleKey(a) === puzzleKey(b) && keyOf(a) === keyOf(b);
}

export const hasWork = (state: Partial<State>) => layersOf(state, WORK_LAYERS).some(Boolean);

/** Whether a rule is drawn on cells, as opposed to set for the whole grid. */
export const isDrawn = ([key, value]: [string, unknown]) =>
  key !== 'box' && key !== 'grids' && Array.isArray(value);

/** Whether there is nothing in it worth keeping. */
export const isBlank = (state: State) =>
  !layersOf(state, [...PUZZLE_LAYERS, 'entries', 'marks', 'corners']).some(Boolean) &&
  !Object.entries(state.rules).some(isDrawn);

/** The digit that each cell shows. */
export const digitsIn = ({ givens, solution, entries }: State) =>
  givens.map((given, cell) => given || solution?.[cell] || entries?.[cell] || 0);

export const cellsLeft = (state: State) =>
  blanksOf({ grid: digitsIn(state), rules: state.rules }).length;

export function isFinished(state: State): boolean {
  const grid = digitsIn(state);
  return cellsLeft(state) === 0 && conflicts({ grid, rules: state.rules }).length === 0;
}

/** Earlier releases let undo run on into other games, which are stored under keys of their own. */
export function withOwnHistory(state: State): State {
  const leavesGame = (patch: Patch) =>
    'seconds' in patch && ['size', 'rules', ...PUZZLE_LAYERS].some((name) => name in patch);
  const own = (patches: Patch[]) => patches.slice(patches.map(leavesGame).lastIndexOf(true) + 1);
  return { ...state, undo: own(state.undo), redo: own(state.redo) };
}
