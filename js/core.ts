/** The package `ninefold/core`: solving alone, in a small download. */

export { init } from './api/core-init.js';
export { solveInPlace } from './api/in-place.js';
export { countSolutions, solutions, solve, solveMany } from './api/solving.js';
export { type ErrorCode, SudokuError } from './errors.js';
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
