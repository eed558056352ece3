// Builds the package for `npm pack`, and for an install from a git URL.

import { ensurePackages } from './toolchain/packages.js';

ensurePackages();
await (await import('./build/package.js')).buildPackage();
