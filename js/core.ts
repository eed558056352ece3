/** The package `ninefold/core`: solving alone, in a small download. */

export { type ErrorCode, SudokuError } from './errors.js';
export { solveInPlace } from './in-place.js';
export { init } from './init.js';
export { countSolutions, solutions, solve, solveMany } from './solving.js';
export type {
  Batch,
  Board,
  CountOptions,
  Grid,
  Input,
  Limits,
  Puzzle,
  Rules,
  SolveOptions,
  Value,
} from './types.js';
