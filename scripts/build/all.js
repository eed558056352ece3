// The whole build, from a fresh clone.

import { ensurePackages } from '../toolchain/packages.js';

export async function build() {
  ensurePackages();
  await (await import('./package.js')).buildPackage();
  (await import('./site.js')).buildSite();
}
