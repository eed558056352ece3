import { type Bindings, source } from '#picture';
import { classic } from '../runtime/classic.js';
import { Loader } from '../runtime/loader.js';

export const reader = new Loader<Bindings, Bindings>(source, (bindings) => bindings);

/** Optional: compiles the reader ahead of the first picture, as while the user takes it. */
export async function init(): Promise<void> {
  await Promise.all([reader.compile(), classic.compile()]);
}
