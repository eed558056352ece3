/** The rules in force, in plain words. */

import { boxShapes, symbolOf } from '../geometry.js';
import { unfinishedText } from '../model/jigsaw.js';
import { hasClues, type Position } from '../model/position.js';
import { type Figure, figuresOf, settingOf } from '../rules/figures.js';
import { SWITCHES } from '../rules/kinds.js';
import { numberLimits } from '../rules/limits.js';
import { shapesOf } from '../rules/rule-set.js';
import { firstOf, say, sentences } from '../words.js';

export interface Sentence {
  name: string;
  text: string;
  /** The kind of figure that it explains. */
  kind?: string;
}

/** The roles of shapes that need a word of explanation. */
const EXPLAINED_ROLES = ['split', 'tie'];

const titled = (id: string, form = 'meaning') => ({ name: say(id), text: say(`${id}.${form}`) });

export function sentencesOf(position: Position): Sentence[] {
  const { size, rules } = position;
  const unfinished = unfinishedText(position);
  const figures = figuresOf(rules);
  const roles = shapesOf(position).flatMap(({ role }) => role.split(' '));
  return [
    { name: `${size}×${size}`, text: basicRule(position, Boolean(unfinished)) },
    ...(unfinished ? [{ name: say('rule-region'), text: unfinished }] : []),
    ...(hasClues(position) ? [titled('rules-clues')] : []),
    ...SWITCHES.filter(({ key }) => settingOf(rules, key)).map(({ key, name }) =>
      titled(`rule-${name}`, settingOf(rules, key) === true ? 'meaning' : 'meaning-of-one'),
    ),
    ...[...new Set(figures.map(({ kind }) => kind))].map((kind) => aboutKind(kind, figures, size)),
    ...EXPLAINED_ROLES.filter((role) => roles.includes(role)).map((role) =>
      titled(`rules-${role}`),
    ),
  ];
}

function basicRule({ size, rules }: Position, isUnfinished: boolean): string {
  const box = rules.box ?? boxShapes(size)[0];
  const form = rules.regions || isUnfinished ? 'regions' : box ? 'boxes' : 'lines';
  const args = { size, largest: symbolOf(size), box: box ? box.join('×') : '' };
  return sentences(say(`rules-basic.${form}`, args), size > 9 && say('rules-letters', args));
}

function aboutKind(kind: string, figures: Figure[], size: number): Sentence {
  const { usual = 0 } = numberLimits({ kind, cells: [] }, size);
  const isNumbered = figures.some((it) => it.kind === kind && (it.value ?? usual) !== usual);
  const id = (isNumbered && firstOf(`rule-${kind}.meaning-with-numbers`)) || `rule-${kind}.meaning`;
  return { name: say(`rule-${kind}`), text: say(id, { usual }), kind };
}
