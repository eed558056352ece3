// `npm test`: Rust, the built package in Node, and the page in a browser.

import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { build } from './build/all.js';
import { cargo, startCargo } from './toolchain/rust.js';
import { ROOT, run } from './toolchain/shell.js';

const CRATES = ['--locked', '--package', 'ninefold', '--package', 'ninefold-picture'];

// Linking the wasm keeps only one core busy.
startCargo(['test', ...CRATES, '--no-run']);
await build();
(await import('./toolchain/browsers.js')).ensureChromium();

// The tests on every puzzle of a set, which take minutes, have `all_of` in their names.
const withCorpus = process.env.NINEFOLD_CORPUS ? ['--include-ignored', '--skip', 'all_of'] : [];
cargo(['test', ...CRATES, '--', ...withCorpus]);
// Node would leave one core idle, which on a small machine is half.
const concurrency = `--test-concurrency=${Math.min(availableParallelism(), 4)}`;
for (const folder of ['js', 'browser'].map((name) => join(ROOT, 'tests', name))) {
  const files = readdirSync(folder).filter((name) => name.endsWith('.test.js'));
  run(process.execPath, ['--test', concurrency, ...files.map((name) => join(folder, name))]);
}
