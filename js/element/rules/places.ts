/** Finds the cells and houses that a text names. */

import { cellsIn } from '../../grids.js';
import type { House } from '../../index.js';
import { cellName } from '../geometry.js';
import { say } from '../words.js';
import { houseName } from './names.js';
import { housesOf, perRuleSet, type RuleSet } from './rule-set.js';

export interface NamedPlace {
  /** As the text has it. */
  name: string;
  cells: number[];
  house?: House;
}

const asPattern = (name: string) => name.replace(/[^\w ]/g, '\\$&');

const namesOf = perRuleSet((ruleSet) => {
  const places = new Map<string, Omit<NamedPlace, 'name'>>();
  for (const cell of cellsIn(ruleSet)) places.set(cellName(cell, ruleSet.size), { cells: [cell] });
  for (const house of housesOf(ruleSet)) {
    const { id, args } = houseName(ruleSet, house);
    places.set(say(id, args).toLowerCase(), { cells: house.cells, house });
  }
  const longestFirst = [...places.keys()].sort((a, b) => b.length - a.length);
  return { places, pattern: RegExp(`\\b(${longestFirst.map(asPattern).join('|')})\\b`, 'i') };
});

/** The whole text in order, as plain pieces and as names. */
export function splitAtPlaces(text: string, ruleSet: RuleSet): (string | NamedPlace)[] {
  const { places, pattern } = namesOf(ruleSet);
  return text.split(pattern).map((name) => {
    const place = places.get(name.toLowerCase());
    return place ? { name, ...place } : name;
  });
}

export const placesIn = (text: string, ruleSet: RuleSet): NamedPlace[] =>
  splitAtPlaces(text, ruleSet).filter((piece) => typeof piece !== 'string');
