/** The picture reader's module. */

import { type Bindings, source } from '#picture';
import { Loader } from './loader.js';

export const reader = new Loader<Bindings, Bindings>(source, (bindings) => bindings);
