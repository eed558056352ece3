/** What is wrong with a puzzle. */

import { readInput } from './input.js';
import { call } from './runtime.js';
import type { Conflict, Input } from './types.js';

/** The filled cells that break a rule outright. It does not search, so call it on every keystroke. */
export function conflicts(input: Input): Conflict[] {
  const { cells } = readInput(input);
  return call(({ bindings }) => bindings.conflicts(cells));
}
