// Installs Python's linter and type checker beside the build's other tools, and runs them.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TARGET } from '../build/wasm.js';
import { run } from './shell.js';

const TOOLS = ['ruff==0.17.8', 'mypy==2.5.0', 'numpy==2.4.6'];
const FOLDER = join(TARGET, 'python', TOOLS.join('+'));

/**
 * @param {string} cwd
 * @param {string[][]} commands each starts with the name of its tool
 */
export function runPythonTools(cwd, ...commands) {
  const python = join(FOLDER, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  if (!existsSync(python)) run('python3', ['-m', 'venv', FOLDER]);
  run(python, [
    '-m',
    'pip',
    'install',
    '--quiet',
    '--no-compile',
    '--disable-pip-version-check',
    ...TOOLS,
  ]);
  for (const command of commands) run(python, ['-m', ...command], { cwd });
}
