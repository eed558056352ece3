// `npm run lint:scripts`: Biome and the type checker. Warnings are errors.

import { build } from './build/all.js';
import { buildBindingsOnly, PEERS } from './build/wasm.js';
import { runTool } from './toolchain/shell.js';

// The types of the bindings come from the build.
await build();
buildBindingsOnly(PEERS);

runTool('@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
runTool('typescript/bin/tsc', ['-p', '.']);
