/** The package `ninefold`. Importing it does nothing; the first call starts the engine. */

export * from './diagnosing.js';
export { type ErrorCode, SudokuError } from './errors.js';
export * from './generating.js';
export { solveInPlace } from './in-place.js';
export { init } from './init.js';
export * from './pool/index.js';
export { countSolutions, solutions, solve, solveMany } from './solving.js';
export * from './teaching.js';
export { parse } from './text.js';
export type { ParseOptions, Style, TextFormat, TextPuzzle } from './text-types.js';
export { format } from './text-writing.js';
export type * from './types.js';
