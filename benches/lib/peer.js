// Builds and loads the peers in wasm, by the same route and with the same settings as the product.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildWasm, PEERS } from '../../scripts/build/wasm.js';
import { ROOT } from '../../scripts/toolchain/shell.js';

export async function loadPeer() {
  buildWasm(PEERS);
  const peer = await import('../../build/peer/ninefold_benches.js');
  peer.initSync({ module: readFileSync(join(ROOT, 'build', 'peer', 'ninefold_benches_bg.wasm')) });
  return peer;
}
