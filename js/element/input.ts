/** A position from any `Input`. The engine checks it first, and its error is the one thrown. */

import { conflicts, type Grid, type Input, type Puzzle, parse, SudokuError } from '../index.js';
import { allDigits } from './geometry.js';
import { blank, type Layer, type Position } from './position.js';
import { checkedRules, type Variant } from './rules.js';

export function fromInput(input: Input): Position {
  conflicts(input);
  const puzzle = asPuzzle(input);
  const givens = cellsOf(puzzle.grid);
  const size = Math.sqrt(givens.length);
  const start = blank(size, checkedRules(size, puzzle.rules ?? {}));
  const filled = puzzle.entries == null ? start.entries : readLayer(puzzle.entries, start);
  const entries = filled.map((digit, cell) => (givens[cell] ? 0 : digit));
  const marks = givens.map((given, cell) => (given ? 0 : (puzzle.candidates?.[cell] ?? 0)));
  const struck = marks.map((bits) => bits && allDigits(size) & ~bits);
  const title = typeof puzzle.title === 'string' ? puzzle.title : '';
  return { ...start, givens, entries, marks, struck, title };
}

/** The digits of a grid that must fit the board. */
export function readLayer(input: Input, { size }: Variant): Layer {
  const { grid } = wrapped(input);
  conflicts({ grid, rules: { box: false } });
  const cells = cellsOf(asPuzzle(grid).grid);
  if (cells.length === size * size) return cells;
  throw new SudokuError('bad-size', `Found ${cells.length} cells; expected ${size * size}.`);
}

const wrapped = (input: Input) => ('grid' in Object(input) ? input : { grid: input }) as Puzzle;

/** Text may bring fields of its own. */
function asPuzzle(input: Input): Puzzle {
  const puzzle = wrapped(input);
  if (typeof puzzle.grid !== 'string') return puzzle;
  const read = parse(puzzle.grid)[0] as Puzzle;
  return { ...read, ...puzzle, grid: read.grid, rules: { ...puzzle.rules, ...read.rules } };
}

/** Of cells or rows that the engine has accepted. */
function cellsOf(grid: Grid): Layer {
  const items = Array.from(grid as ArrayLike<unknown>);
  const isRow = (item: unknown) => (item as ArrayLike<unknown>)?.length === items.length;
  const values = items.every(isRow) ? items.flatMap((row) => Array.from(row as string)) : items;
  return values.map((value) => Number(value) || Number.parseInt(`${value ?? 0}`, 36) || 0);
}
