import { classic } from '../runtime/classic.js';
import { reader } from '../runtime/picture.js';

/** Optional: compiles the reader ahead of the first picture, as while the user takes it. */
export async function init(): Promise<void> {
  await Promise.all([reader.compile(), classic.compile()]);
}
