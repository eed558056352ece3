// The browser's half of the benchmark.

import startPeer, * as peer from '../../build/peer/ninefold_benches.js';
import { race } from '../lib/measure.js';

const PACKAGE = '../../dist/index.js';

/**
 * @param {string} path a file of 81 bytes a puzzle
 * @param {number} rounds
 */
async function raceOn(path, rounds) {
  await startPeer({ module_or_path: '../../build/peer/ninefold_benches_bg.wasm' });
  const bytes = new Uint8Array(await (await fetch(path)).arrayBuffer());
  return race(await import(PACKAGE), peer, bytes, rounds);
}

Object.assign(globalThis, { raceOn });
