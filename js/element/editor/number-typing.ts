/** A figure's number, as it is typed key by key. */

import type { Typing } from '../model/sketch.js';
import type { Figure } from '../rules/figures.js';
import { isCage, isSlanted } from '../rules/kinds.js';
import { numberLimits } from '../rules/limits.js';

/** After so long, a digit that cannot continue the number starts another. */
const PAUSE_MS = 1500;

export function withDigit(typing: Typing | undefined, digit: number, figure: Figure, size: number) {
  const { most } = numberLimits(figure, size);
  const time = Date.now();
  // A sum of 12 for one cell must be refused, and not be taken for a 1 and then a 2.
  const isSum = isCage(figure.kind) || isSlanted(figure.kind);
  const longest = Math.max(`${most}`.length, isSum ? 2 : 1);
  const goesOn =
    typing !== undefined &&
    typing.digits.length < longest &&
    (mayGoOn(typing, most) || time - typing.time <= PAUSE_MS);
  const { digits, before } = goesOn ? typing : { digits: '', before: figure.value };
  return { digits: `${digits}${digit}`, before, time };
}

/** Whether another digit could still give a number up to `most`. */
export const mayGoOn = ({ digits }: Typing, most: number) =>
  Number(digits) > 0 && Number(digits) * 10 <= most;
