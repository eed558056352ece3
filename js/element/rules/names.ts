/** What figures and houses are called, by themselves and in a cell's name. */

import type { Message } from '../../message.js';
import { range } from '../geometry.js';
import { cellNames, firstOf, say, words } from '../words.js';
import { type Figure, figuresOf } from './figures.js';
import { isCage, isHeaded, isSign, RULE_FORMS } from './kinds.js';
import { housesOf, perRuleSet } from './rule-set.js';

/** A cage with more cells than this is counted, and not listed, in a cell's name. */
const MOST_NAMED = 9;

/** Such as `cage of 12`. */
export function figureName({ kind, value }: Figure): Message {
  const noun = words(`rule-${kind}.noun`);
  return value && !isHeaded(kind) ? words('figure-with-number', { noun, value }) : noun;
}

export const houseName = ({ kind, index }: { kind: string; index: number }) =>
  words(`house-${kind}`, { number: index + 1 });

/** For each cell, the rules that touch it. */
export const cellPhrases = perRuleSet((ruleSet): string[][] => {
  const { size, rules } = ruleSet;
  const phrases = range(size * size).map((): string[] => []);
  const drawn = RULE_FORMS.filter((rule) => rule.hasDrawnHouses).map((rule) => rule.name);
  for (const { kind, index, cells } of housesOf(ruleSet)) {
    if (kind !== 'region' && !drawn.includes(kind)) continue;
    const name = say(firstOf(`house-${kind}.label`, `house-${kind}`), { number: index + 1 });
    for (const cell of cells) phrases[cell]?.push(name);
  }
  for (const figure of figuresOf(rules)) {
    for (const [at, cell] of figure.cells.entries()) phrases[cell]?.push(phrase(figure, at, size));
  }
  return phrases;
});

function phrase(figure: Figure, at: number, size: number): string {
  const { kind, cells, value = 0 } = figure;
  const isGroup = isCage(kind) || isSign(kind);
  const near = cells.filter((_, other) => (isGroup ? other !== at : Math.abs(other - at) === 1));
  const isHead = cells.length > 1 && at < (isHeaded(kind) ? value : 1);
  const head = isHead && firstOf(`rule-${kind}.head`);
  const name = head ? words(head) : figureName(figure);
  let form = isGroup ? 'group' : 'line';
  if (cells.length === 1) form = 'alone';
  else if (isGroup && cells.length > MOST_NAMED) form = 'large-group';
  const args = { name, place: at + 1, count: cells.length, others: cellNames(near, size) };
  return say(firstOf(`rule-${kind}.on-cell`, `figure-on-cell.${form}`), args);
}
