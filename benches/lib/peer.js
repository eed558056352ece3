// Builds and loads the peers in wasm, by the same route and with the same settings as the product.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/lib/shell.js';
import { buildWasm, PEERS } from '../../scripts/lib/wasm.js';

export async function loadPeer() {
  buildWasm(PEERS);
  const peer = await import('../../build/peer/ninefold_benches.js');
  peer.initSync({ module: readFileSync(join(ROOT, 'build', 'peer', 'ninefold_benches_bg.wasm')) });
  return peer;
}
