// Installs the npm packages. Scripts import those only after this has run.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.js';

/** @param {string} folder one that holds a package-lock.json */
export function ensurePackages(folder = ROOT) {
  const read = (/** @type {string} */ path) => JSON.parse(readFileSync(join(folder, path), 'utf8'));
  const wanted = read('package-lock.json').packages;
  const isInstalled = (/** @type {string} */ name) => {
    const path = `node_modules/${name}`;
    return (
      existsSync(join(folder, path, 'package.json')) &&
      read(`${path}/package.json`).version === wanted[path].version
    );
  };
  if (Object.keys(wanted[''].devDependencies).every(isInstalled)) return;
  run('npm', ['ci', '--include=dev', '--ignore-scripts'], {
    cwd: folder,
    shell: process.platform === 'win32',
  });
}
