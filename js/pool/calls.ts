/** The root's functions that a pool offers as they are. A line here adds a method and its type. */

import { analyze } from '../diagnosing.js';
import { generate } from '../generating.js';
import { countSolutions, solve } from '../solving.js';
import { explain, hint, mistakes, rate } from '../teaching.js';

export const CALLS = {
  solve,
  countSolutions,
  analyze,
  mistakes,
  hint,
  explain,
  rate,
  generate,
};
