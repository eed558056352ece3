// Running other programs from the checkout's root.

import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, args, options) {
  const result = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  return result.status === 0;
}

/**
 * Runs a command, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(command, args, options) {
  if (!attempt(command, args, options)) fail(`\`${[command, ...args].join(' ')}\` failed.`);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {string | undefined} what it printed, if it succeeded
 */
export function capture(command, args, options) {
  const result = spawnSync(command, args, { cwd: ROOT, maxBuffer: 1 << 28, ...options });
  return result.status === 0 ? String(result.stdout).trim() : undefined;
}

/**
 * Runs a JavaScript program that an npm package ships.
 * @param {string} script its path under node_modules
 * @param {string[]} args
 * @param {Options} [options]
 */
export function runTool(script, args, options) {
  run(process.execPath, [join(ROOT, 'node_modules', script), ...args], options);
}

/**
 * @param {string[]} names
 * @returns {string | undefined} the first of these programs that is on PATH
 */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const ending = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + ending)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`ninefold: ${message}`);
  process.exit(1);
}
