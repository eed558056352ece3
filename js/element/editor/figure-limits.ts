/** How long a figure can be and which numbers it can have, with the words for a refusal. */

import type { Figure } from '../model/figures.js';
import { range } from '../model/geometry.js';
import { FIGURE_WORDS } from '../view/rule-words.js';

/** The engine reads a pill of no more digits. */
const LONGEST_PILL = 5;

export const takesNumber = (kind: string): kind is 'cage' | 'arrow' | 'whisper' =>
  kind === 'cage' || kind === 'arrow' || kind === 'whisper';

const total = (digits: number[]) => digits.reduce((sum, digit) => sum + digit, 0);

export interface NumberLimits {
  least: number;
  most: number;
  /** What is allowed, as the start of a sentence. */
  words: string;
}

export function numberLimits({ kind, cells: { length } }: Figure, size: number): NumberLimits {
  const within = (subject: string, least: number, most: number) => ({
    least,
    most,
    words: `${subject} ${least < most ? `${least} to ${most}` : least}`,
  });
  if (kind === 'whisper') return within('The difference can be', 1, size - 1);
  if (kind === 'arrow') {
    return within(
      'The number of cells in its circle can be',
      1,
      Math.min(LONGEST_PILL, length - 1),
    );
  }
  const subject = length > 1 ? `The sum of ${length} cells is` : 'One cell holds';
  return within(subject, total(range(length, 1)), total(range(length, size - length + 1)));
}

/** Why the figure has too many cells, or nothing. */
export function lengthFault({ kind, cells }: Figure, size: number): string {
  const mustDiffer = kind === 'cage' || kind === 'thermo' || kind === 'renban';
  if (!mustDiffer || cells.length <= size) return '';
  return `A ${FIGURE_WORDS[kind][0].toLowerCase()} has at most ${size} cells.`;
}

export function allowsNumber(figure: Figure, value: number | undefined, size: number): boolean {
  const { least, most } = numberLimits(figure, size);
  return value !== undefined && value >= least && value <= most;
}
