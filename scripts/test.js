// `npm test`: Rust, the built package in Node, and the page in a browser.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './lib/build.js';
import { cargo } from './lib/rust.js';
import { ROOT, run } from './lib/shell.js';

await build();
(await import('./lib/browsers.js')).ensureChromium();

cargo(['test', '--locked']);
for (const folder of ['js', 'browser'].map((name) => join(ROOT, 'tests', name))) {
  const files = readdirSync(folder).filter((name) => name.endsWith('.test.js'));
  run(process.execPath, ['--test', ...files.map((name) => join(folder, name))]);
}
