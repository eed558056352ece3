// `npm run test:hosts`: the packed package in every host and bundler, and installed from git.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build/all.js';
import { ensurePackages } from './toolchain/packages.js';
import { ROOT, run } from './toolchain/shell.js';

const HOSTS = join(ROOT, 'tests', 'hosts');

await build();
ensurePackages(HOSTS);
const { ensureChromium, ensureFirefox } = await import('./toolchain/browsers.js');
ensureChromium();
ensureFirefox();

const files = readdirSync(HOSTS).filter((name) => name.endsWith('.test.js'));
run(process.execPath, [
  '--test',
  '--test-concurrency=2',
  ...files.map((name) => join(HOSTS, name)),
]);
