/** The English of the engine's messages, and of any that the element and the page add. */

import { Catalogue } from '../message/catalogue.js';
import type { Message } from '../message/types.js';
import { whole } from './whole.js';

let catalogue: Catalogue | undefined;

export function english(): Catalogue {
  catalogue ??= new Catalogue([() => whole.call(({ bindings }) => bindings.english())]);
  return catalogue;
}

/** A report has a message where the result has its sentence. This puts the one for the other. */
export function putInWords<Key extends string>(holder: Record<Key, string>, key: Key): void {
  holder[key] = english().textOf(holder[key] as string | Message);
}
