// Builds the package for `npm pack`, and for an install from a git URL.

import { ensurePackages } from './lib/packages.js';

ensurePackages();
await (await import('./lib/package.js')).buildPackage();
