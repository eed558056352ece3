/** The techniques in the order in which a player would learn them. */

import { type Technique, techniques } from 'ninefold';

/** A beginner's course. By rating, the "direct" forms would come before the plain ones. */
const FIRST_STEPS = [
  'full-house',
  'hidden-single',
  'naked-single',
  'pointing',
  'claiming',
  'naked-pair',
  'hidden-pair',
];
/** On a classic grid, simpler techniques leave these nothing to find. */
const NEVER_CLASSIC = ['direct-claiming', 'generalised-intersection'];
const LOWEST_OF_AN_EXPERT = 5;
export const LOWEST_OF_A_CHAIN = 6.5;

const GROUPS = ['first', 'harder', 'expert', 'chains', 'killer', 'variant'] as const;

export type Group = (typeof GROUPS)[number];

function groupOf({ id, family, rating }: Technique): Group {
  if (family !== 'classic') return family;
  if (NEVER_CLASSIC.includes(id)) return 'variant';
  if (FIRST_STEPS.includes(id)) return 'first';
  if (rating < LOWEST_OF_AN_EXPERT) return 'harder';
  return rating < LOWEST_OF_A_CHAIN ? 'expert' : 'chains';
}

export function groupedTechniques(): [Group, Technique[]][] {
  const all = techniques().sort((a, b) => FIRST_STEPS.indexOf(a.id) - FIRST_STEPS.indexOf(b.id));
  return GROUPS.map((group) => [group, all.filter((technique) => groupOf(technique) === group)]);
}
