/** The package `ninefold/picture`: reads a classic puzzle from a photo or a screenshot. */

export { type ErrorCode, SudokuError } from '../errors.js';
export { init } from './init.js';
export { readPicture } from './reading.js';
export type { Corner, Doubt, PictureOptions, PictureSource, Pixels, Reading } from './types.js';
