/** Checks the ids of techniques. */

import { badType, isList } from '../errors.js';

const EXPECTED = 'the id of a technique that techniques() lists, such as "x-wing"';

type Known = readonly { id: string }[];

export function readTechnique(name: string, id: unknown, known: Known): string {
  const technique = known.find((it) => it.id === id);
  if (!technique) throw badType(name, id, EXPECTED);
  return technique.id;
}

export function readTechniques(ids: unknown, known: Known): string[] {
  if (!isList(ids)) throw badType('techniques', ids, 'a list of ids, such as ["x-wing"]');
  return Array.from(ids, (id, at) => readTechnique(`techniques[${at}]`, id, known));
}
