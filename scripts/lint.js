// `npm run lint`: formatters, linters and the type checker. Warnings are errors.

import { build } from './lib/build.js';
import { cargo } from './lib/rust.js';
import { runTool } from './lib/shell.js';
import { BENCHES, buildPeers, cargoForWasm } from './lib/wasm.js';

// The types of the bindings come from the build.
await build();
buildPeers();
const { BINDINGS } = await import('./lib/package.js');

const STRICT = ['--', '-D', 'warnings'];

cargo(['fmt', '--all', '--check']);
cargo(['fmt', ...BENCHES, '--check']);
cargo(['clippy', '--locked', '--workspace', '--all-targets', ...STRICT]);
cargo(['clippy', '--locked', ...BENCHES, '--all-targets', ...STRICT]);
cargoForWasm('clippy', [...BINDINGS, ...STRICT]);
cargoForWasm('clippy', [...BENCHES, ...STRICT]);
runTool('@biomejs/biome/bin/biome', ['ci', '--error-on-warnings']);
runTool('typescript/bin/tsc', ['-p', '.']);
