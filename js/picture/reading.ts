/** Reading one picture. */

import type { Bindings } from '#picture';
import { solveMany } from '../api/solving.js';
import { badType, SudokuError, withReason } from '../errors.js';
import { asOptions } from '../input/options.js';
import { reader } from '../runtime/picture.js';
import { init } from './init.js';
import { readSource } from './source.js';
import type { Corner, PictureOptions, PictureSource, Reading } from './types.js';

type Outcome = ReturnType<Bindings['read']>;

const FOUND: Record<string, string> = {
  'other-size': 'a grid that is not 9×9, or is cut off',
  killer: 'a Killer',
};

const solver = {
  count(givens: Uint8Array, solution: Uint8Array): number {
    const { solutions, counts } = solveMany(givens);
    solution.set(solutions);
    return counts[0] ?? 0;
  },
};

/**
 * The most prominent grid of a picture, or `null` if it shows none. Another size or a Killer is
 * `unsupported`. The work is done on the caller's thread.
 */
export async function readPicture(
  source: PictureSource,
  options?: PictureOptions | number,
): Promise<Reading | null> {
  const { corners, signal } = asOptions(options);
  const places = readCorners(corners);
  if (signal?.aborted) throw signal.reason;
  const [{ pixels, scale }] = await Promise.all([readSource(source), init()]);
  if (signal?.aborted) throw signal.reason;
  const { data, width, height } = pixels;
  const within = Float32Array.from(places, (it) => it / scale);
  // A wasm memory never shrinks, so each picture gets one of its own.
  const outcome = reader.start().read(data as Uint8Array, width, height, within, solver);
  const { declined } = outcome;
  if (!declined) return readingOf(outcome, scale);
  if (declined === 'no-grid') return null;
  const message = `Found ${FOUND[declined]} in the picture; expected a classic 9×9 puzzle.`;
  const reason = { id: `picture-declined.${declined}`, args: {} };
  throw withReason(new SudokuError('unsupported', message), reason);
}

function readCorners(corners: unknown): number[] {
  if (corners === undefined) return [];
  const isPair = (it: unknown) => Array.isArray(it) && it.length === 2;
  const places = Array.isArray(corners) && corners.every(isPair) ? corners.flat() : [];
  if (places.length === 8 && places.every(Number.isFinite)) return places;
  throw badType('corners', corners, 'four pairs of numbers, each [x, y]');
}

function readingOf(outcome: Outcome, scale: number): Reading {
  const { givens, entries, corners, doubts, straightened } = outcome;
  const side = Math.sqrt(straightened.length / 4);
  const corner = (at: number) => Array.from(corners.subarray(at, at + 2), (it) => it * scale);
  return {
    puzzle: { grid: givens, entries },
    corners: [0, 2, 4, 6].map(corner) as Corner[],
    doubts: doubts.map(({ cell, digits, is_role_unsure }) => ({
      cell,
      digits: [...digits],
      ...(is_role_unsure && { roleUnsure: true }),
    })),
    straightened: { data: new Uint8ClampedArray(straightened.buffer), width: side, height: side },
  };
}
