import type { ParsedPuzzle } from '../types.js';

/** Red, green, blue and opacity for each pixel, row by row. An `ImageData` is one. */
export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

/** A global class's instances, or nothing where a program's types do not know it. */
type IfKnown<Name extends string> =
  typeof globalThis extends Record<Name, { prototype: infer Instance }> ? Instance : never;

/** A `Blob` and an `ImageBitmap` need a host that can decode them, such as a browser. */
export type PictureSource = Pixels | IfKnown<'Blob'> | IfKnown<'ImageBitmap'>;

/** In the picture's pixels, from its top left. */
export type Corner = [x: number, y: number];

export interface PictureOptions {
  /** Where the grid is, in order around it. The reader follows the lines that are near. */
  corners?: readonly (readonly [x: number, y: number])[];
  signal?: { readonly aborted: boolean; readonly reason?: unknown };
}

/** A cell for a person to check. */
export interface Doubt {
  cell: number;
  /** Its other readings, the likeliest first, with 0 for a blank. */
  digits: number[];
  /** Set if a given may be the player's digit, or the other way round. */
  roleUnsure?: true;
}

export interface Reading {
  /** `grid` is the print. `entries` has what a player wrote or typed, mistakes included. */
  puzzle: ParsedPuzzle & { entries: Uint8Array };
  /** Clockwise from r1c1. */
  corners: Corner[];
  doubts: Doubt[];
  /** The grid alone, upright and square, to show beside the reading. */
  straightened: Pixels;
}
