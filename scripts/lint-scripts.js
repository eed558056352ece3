// `npm run lint:scripts`: linters and type checkers, on JavaScript and Python. Warnings are errors.

import { join } from 'node:path';
import { build } from './build/all.js';
import { buildBindingsOnly, PEERS } from './build/wasm.js';
import { runPythonTools } from './toolchain/python.js';
import { ROOT, runTool } from './toolchain/shell.js';

// The types of the bindings come from the build.
await build();
buildBindingsOnly(PEERS);

runTool('@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
runTool('typescript/bin/tsc', ['-p', '.']);

const TRAINING = join(ROOT, 'crates', 'picture', 'training');
runPythonTools(TRAINING, ['ruff', 'check'], ['ruff', 'format', '--check'], ['mypy', '.']);
