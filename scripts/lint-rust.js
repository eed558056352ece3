// `npm run lint:rust`: rustfmt and clippy, on every crate and module. Warnings are errors.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  CORE,
  cargoForWasm,
  HEX_DECODER,
  INFLATER,
  PEERS,
  PICTURE,
  TARGET,
  WHOLE,
} from './build/wasm.js';
import { cargo } from './toolchain/rust.js';
import { ROOT } from './toolchain/shell.js';

const FUZZER = ['--manifest-path', join(ROOT, 'fuzz', 'Cargo.toml')];
const STRICT = ['--', '-D', 'warnings'];

cargo(['fmt', '--all', '--check']);
// cargo fmt does not see modules that a macro declares.
const KINDS = join(ROOT, 'src', 'rules', 'kinds');
cargo(['fmt', '--check', '--', ...readdirSync(KINDS).map((name) => join(KINDS, name))]);
cargo(['fmt', ...PEERS.cargoArgs, '--check']);
cargo(['fmt', ...FUZZER, '--check']);
cargo(['clippy', '--locked', '--workspace', '--all-targets', ...STRICT]);
cargo([
  'clippy',
  '--locked',
  ...PEERS.cargoArgs,
  '--target-dir',
  TARGET,
  '--all-targets',
  ...STRICT,
]);
cargo([
  'clippy',
  '--locked',
  ...FUZZER,
  '--target-dir',
  TARGET,
  '--no-default-features',
  ...STRICT,
]);
for (const module of [WHOLE, CORE, PICTURE, HEX_DECODER, INFLATER, PEERS])
  cargoForWasm('clippy', module, STRICT);
