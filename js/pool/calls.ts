/** The root's functions that a pool offers as they are. A line here adds a method and its type. */

import { analyze } from '../diagnosing.js';
import { countSolutions, solve } from '../solving.js';

export const CALLS = {
  solve,
  countSolutions,
  analyze,
};
