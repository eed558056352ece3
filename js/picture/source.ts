/** From what the caller has to pixels. */

import { badType, isBytes, kindOf, SudokuError, withReason } from '../errors.js';
import type { Pixels } from './types.js';

const MOST_PIXELS = 64_000_000;
const MOST_BYTES = 64_000_000;
/** The reader would reduce a larger one itself, and a phone allows no canvas much larger. */
const MOST_PIXELS_DRAWN = 3_200_000;

export interface Picture {
  pixels: Pixels;
  /** How many of the source's pixels lie side by side in one of these. */
  scale: number;
}

export async function readSource(source: unknown): Promise<Picture> {
  if (kindOf(source) === 'ImageBitmap') return drawn(source as ImageBitmap);
  if (!['Blob', 'File'].includes(kindOf(source))) return { pixels: checked(source), scale: 1 };
  const bitmap = await decoded(source as Blob);
  try {
    return drawn(bitmap);
  } finally {
    bitmap.close();
  }
}

function checked(source: unknown): Pixels {
  const { data, width, height } = Object(source) as Pixels;
  if (data === undefined) {
    throw badType('the picture', source, 'a Blob, an ImageBitmap or { data, width, height }');
  }
  checkSize(width, height);
  const length = 4 * width * height;
  if ((isBytes(data) || kindOf(data) === 'Uint8ClampedArray') && data.length === length) {
    return { data, width, height };
  }
  throw badType('data', data, `${length} bytes: red, green, blue and opacity for each pixel`);
}

function checkSize(width: number, height: number): void {
  for (const [name, side] of Object.entries({ width, height })) {
    if (!Number.isInteger(side) || side < 1) throw badType(name, side, 'a whole number from 1');
  }
  if (width * height > MOST_PIXELS) throw tooLarge(`${width}×${height} pixels`, 'megapixels');
}

function tooLarge(found: string, unit: string): SudokuError {
  return new SudokuError('too-large', `Found a picture of ${found}; expected at most 64 ${unit}.`);
}

async function decoded(file: Blob): Promise<ImageBitmap> {
  if (file.size > MOST_BYTES) throw tooLarge(`${file.size} bytes`, 'MB');
  if (typeof createImageBitmap !== 'function' || typeof OffscreenCanvas !== 'function') {
    const message = 'This host cannot decode pictures; pass { data, width, height } instead.';
    throw new SudokuError('unsupported', message);
  }
  try {
    return await createImageBitmap(file);
  } catch {
    const message = 'Found a file that cannot be decoded; expected a picture, such as a JPEG.';
    throw withReason(new SudokuError('bad-type', message), { id: 'picture-undecoded', args: {} });
  }
}

function drawn(bitmap: ImageBitmap): Picture {
  checkSize(bitmap.width, bitmap.height);
  const scale = Math.ceil(Math.sqrt((bitmap.width * bitmap.height) / MOST_PIXELS_DRAWN));
  const [width, height] = [bitmap.width / scale, bitmap.height / scale];
  const canvas = new OffscreenCanvas(Math.max(width, 1), Math.max(height, 1));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new SudokuError('unsupported', 'This host has no canvas to draw on.');
  // Plain smoothing looks at two pixels each way, and could miss a thin line between them.
  context.imageSmoothingQuality = scale > 2 ? 'medium' : 'low';
  context.drawImage(bitmap, 0, 0, width, height);
  return { pixels: context.getImageData(0, 0, canvas.width, canvas.height), scale };
}
