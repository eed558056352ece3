/** Hints, explanations and ratings. The position is the givens, `entries` and `candidates`. */

import { sizeOf } from '../cells.js';
import { checkNoStrayOption, readCount, readLimits, readOptions } from '../input/options.js';
import { type CheckedPlay, readPlay, readStep } from '../input/play.js';
import { readInput } from '../input/puzzle.js';
import { readTechniques } from '../input/technique-ids.js';
import type { Message } from '../message.js';
import { withPuzzle } from '../runtime/any-puzzle.js';
import { whole } from '../runtime/whole.js';
import type { Input, Limits, Placement, Puzzle } from '../types.js';

/** Below 1.5; below 2.5; below 5.0; below 7.5; the rest. */
export type Level = 'easy' | 'medium' | 'hard' | 'expert' | 'extreme';

export interface Rating {
  /** That of the hardest step, on Sudoku Explainer's scale. A full grid has 0. */
  rating: number;
  level: Level;
  /** The id of that step's technique, or `'none'` for a full grid. */
  technique: string;
}

/** One deduction, with what a page needs to draw it. */
export interface Step {
  /** A stable id, such as `'hidden-single'` or `'x-wing'`. */
  technique: string;
  name: string;
  /** The conclusion and then the reasons, for a person. Its wording may change between releases. */
  text: string;
  rating: number;
  place: Placement[];
  /** Candidates to remove, other than those that `place` rules out. */
  eliminate: Placement[];
  /** The pattern. */
  cells: number[];
  /**
   * `'row'`, `'column'`, `'box'`, `'region'`, `'diagonal'`, `'window'` or `'group'`, and which one,
   * from 0.
   */
  houses: { kind: string; index: number }[];
  /** Strong: if all of `from` are false, one of `to` is true. Weak: `from` makes `to` false. */
  links: { from: Placement[]; to: Placement[]; strong: boolean }[];
  /** The digits that the pattern is about. */
  digits: number[];
  /** The digits to point out, besides those that it places or removes. */
  marks: { cell: number; digit: number; role: string }[];
  /** A `'clue'` of some `rule`, or the `'innies'` or `'outies'` of the houses. */
  areas: { role: string; rule?: string; cells: number[] }[];
  /** What it places or removes, in words. */
  conclusion: string;
  /** Why, sentence by sentence, each with the places in `links` of those that it tells of. */
  reasons: { text: string; links: number[] }[];
  /** `text` as data, from which a catalogue makes the sentences. */
  message: Message;
}

export interface Technique {
  id: string;
  name: string;
  /** What it is, in one sentence for a player. */
  definition: string;
  /** The lowest that its steps can have. */
  rating: number;
  family: 'classic' | 'killer' | 'variant';
}

export interface StepsOptions extends Limits {
  /** The ids of those to try. By default all are, but chains only if nothing simpler has a step. */
  techniques?: readonly string[];
  /** The most steps to return. The default is 100, and it may be `Infinity`. */
  limit?: number;
}

export interface Mistakes {
  /** The cells whose entry is not the solution's. */
  wrong: number[];
  /** The true digits that `candidates` lacks. */
  missing: Placement[];
}

/** A puzzle part-way through, as `applyStep` returns it. */
export interface PlayedPuzzle extends Puzzle {
  grid: Uint8Array;
  entries: Uint8Array;
  candidates: Uint32Array;
}

const NOTHING = new Uint32Array();
const MOST_STEPS = 100;

const limitsIn = (options: Limits | number | undefined) => readLimits(readOptions(options));

/**
 * For each cell, bit d − 1 is set if the filled cells and the input's own `candidates` leave digit
 * d open. A filled cell has 0. It does not search.
 */
export function candidates(input: Input): Uint32Array;
export function candidates(input: Input, stray?: unknown): Uint32Array {
  checkNoStrayOption(stray);
  return advance(readPlay(input), NOTHING, NOTHING).candidates;
}

/** The entries and struck-out candidates that disagree with the solution. */
export function mistakes(input: Input, options?: Limits | number): Mistakes {
  const play = readPlay(input);
  return withPuzzle(play, limitsIn(options), (engine) => engine.mistakes(play.entries));
}

/** The simplest step from this position, or `null` when the grid is full. */
export function hint(input: Input, options?: Limits | number): Step | null {
  const play = readPlay(input);
  return (
    withPuzzle<Step[]>(play, limitsIn(options), (engine) => engine.hint(play.entries))[0] ?? null
  );
}

/** Every step from this position to the solution. */
export function explain(input: Input, options?: Limits | number): Step[] {
  const play = readPlay(input);
  return withPuzzle<Step[]>(play, limitsIn(options), (engine) => engine.explain(play.entries));
}

/** What can be done in this position, easiest first. No two steps have the same effect. */
export function steps(input: Input, options?: StepsOptions | number): Step[] {
  const play = readPlay(input);
  const settings = readOptions(options);
  const { techniques: wanted } = settings;
  const ids = wanted === undefined ? undefined : readTechniques(wanted, techniques()).join(' ');
  const limit = readCount('limit', settings.limit, MOST_STEPS);
  return withPuzzle(play, readLimits(settings), (engine) => engine.steps(play.entries, ids, limit));
}

/** Every technique, easiest first. */
export function techniques(): Technique[] {
  return whole.call(({ bindings }) => bindings.techniques());
}

/** How hard the givens are. Entries and candidates do not count. */
export function rate(input: Input, options?: Limits | number): Rating {
  return withPuzzle({ ...readInput(input), candidates: undefined }, limitsIn(options), (engine) =>
    engine.rate(),
  );
}

/**
 * The position after a step: its placements become entries, and its eliminations leave
 * `candidates`. Whether the step is true is not checked; `mistakes` does that.
 */
export function applyStep(input: Input, step: Pick<Step, 'place' | 'eliminate'>): PlayedPuzzle;
export function applyStep(input: Input, step: unknown, stray?: unknown): PlayedPuzzle {
  checkNoStrayOption(stray);
  const play = readPlay(input);
  const { cells, variant, title } = play;
  const next: PlayedPuzzle = {
    grid: cells,
    ...advance(play, ...readStep(step, sizeOf(cells))),
  };
  // Solving reads no entries, and would take one with no candidates for a cell where nothing fits.
  for (const [cell, digit] of next.entries.entries()) {
    if (digit) next.candidates[cell] = 1 << (digit - 1);
  }
  if (variant && variant.rules !== '{}') next.rules = JSON.parse(variant.rules);
  if (typeof title === 'string') next.title = title;
  return next;
}

function advance(play: CheckedPlay, place: Uint32Array, eliminate: Uint32Array) {
  const { entries } = play;
  const candidates = new Uint32Array(entries.length);
  withPuzzle(play, undefined, (engine) => engine.advance(entries, candidates, place, eliminate));
  return { entries, candidates };
}
