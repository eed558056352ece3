/** The whole module, which does all but solve classic puzzles, and can do that too. */

import { type Bindings, source } from '#whole';
import { classic } from './classic.js';
import { Loader } from './loader.js';

export type Engine = InstanceType<Bindings['Engine']>;

export const whole = new Loader(source, (bindings) => ({
  bindings,
  engine: new bindings.Engine(),
  limited: false,
}));

export interface Modules {
  whole: object;
  /** Absent where a host has brought the whole module alone. */
  core?: object | undefined;
}

export async function compileModules(): Promise<Modules> {
  const [all, core] = await Promise.all([whole.compile(), classic.compile()]);
  return all === core ? { whole: all } : { whole: all, core };
}

export function adoptModules(modules: Modules): void {
  whole.adopt(modules.whole);
  if (modules.core) classic.adopt(modules.core);
  else classic.adopt(modules.whole, source);
}
