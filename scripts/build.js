// `npm run build`: the package in dist/ and the page in site/.

import { build } from './build/all.js';

await build();
console.error('Built the package in dist/ and the page in site/.');
