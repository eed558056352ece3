// A user's project outside the checkout, with the package installed in it.

import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/toolchain/shell.js';
import { HARD_SOLUTION } from '../support/puzzles.js';

export const TOOLS = join(ROOT, 'tests', 'hosts', 'node_modules');

const HANG_MS = 60_000;
const NO_CALLING_HOME = {
  DO_NOT_TRACK: '1',
  DENO_NO_UPDATE_CHECK: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** What app/src/check.js reports when all is well. */
export const REPORT = {
  root: HARD_SOLUTION,
  core: HARD_SOLUTION,
  clash: 'row',
  badText: true,
  error: [true, 'bad-cell', 3],
  limit: 'timeout',
  init: 'done',
  pool: {
    solved: HARD_SOLUTION,
    batch: [100, 100],
    aborted: 'TimeoutError',
    error: ['SudokuError', 'bad-cell', 1, 4],
    listed: [HARD_SOLUTION],
  },
};

export function createProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ninefold-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const path = (...parts) => join(folder, 'app', ...parts);
  cpSync(join(ROOT, 'tests', 'hosts', 'app'), path(), { recursive: true });

  async function run(command, args, { cwd = path(), env, timeout = HANG_MS } = {}) {
    const { NODE_TEST_CONTEXT, ...inherited } = process.env;
    const options = { cwd, env: { ...inherited, ...NO_CALLING_HOME, ...env }, timeout };
    try {
      return (await promisify(execFile)(command, args, options)).stdout;
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`);
    }
  }
  return { path, run, node: (args, options) => run(process.execPath, args, options) };
}

/** The tarball is of dist/ as it stands, and is installed without running any script. */
export async function projectWithTarball() {
  const project = createProject();
  const pack = ['pack', '--ignore-scripts', '--pack-destination', project.path('..')];
  const name = (await project.run('npm', pack, { cwd: ROOT })).trim().split('\n').at(-1);
  const tarball = project.path('..', name);
  await project.run('npm', ['install', '--offline', '--ignore-scripts', tarball]);
  return { ...project, tarball };
}
