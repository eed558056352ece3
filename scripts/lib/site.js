// Builds the deployable page in site/.

import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { JS_TARGET } from './package.js';
import { ROOT } from './shell.js';

export const SITE = join(ROOT, 'site');

export function buildSite() {
  rmSync(SITE, { recursive: true, force: true });
  cpSync(join(ROOT, 'www', 'static'), SITE, { recursive: true });
  buildSync({
    entryPoints: ['main.ts', 'style.css'].map((name) => join(ROOT, 'www', name)),
    bundle: true,
    minify: true,
    format: 'esm',
    target: JS_TARGET,
    outdir: SITE,
  });
}
