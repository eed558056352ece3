// What the package adds to the engine: the cost of a call, of starting, and in memory.

import { countSolutions, solve } from 'ninefold';
import { capture } from '../../scripts/toolchain/shell.js';
import { pack, unpack } from '../lib/grids.js';
import { interleave, median } from '../lib/measure.js';
import { watchWasmMemory } from '../lib/memory.js';
import { loadPeer } from '../lib/peer.js';
import { loadSets } from '../lib/sets.js';
import { figure, printTable } from '../lib/table.js';

// A copy with an instance of its own, whose memory has not grown from reading the sets.
const FRESH_PACKAGE = '../../dist/index.js?fresh';
const COLD_STARTS = 15;
const COLD_START = `
  await import('./benches/lib/grids.js'); // Node's own module loader starts here, off the clock.
  const start = performance.now();
  const { solve } = await import('ninefold');
  solve(new Uint8Array(81));
  console.log(String(performance.now() - start));`;

const MEASURES = [
  'Measure',
  'the engine, looping inside wasm',
  'a new array of 81 bytes',
  'those two in one loop',
  '`solve(grid)`',
  'its excess over the two in one loop',
  'its excess over the two timed apart',
  '`solve(grid, { out })`',
  'the `sudoku` crate, looping inside wasm',
  'with `out`, times as fast as the crate',
];

/** Keeps results alive, or the compiler would not make them. */
const kept = new Array(16);

/**
 * @param {import('../lib/sets.js').PuzzleSet} set
 * @param {import('../lib/measure.js').Peer} peer
 * @param {number} rounds
 */
function callCosts({ name, bytes }, peer, rounds) {
  const grids = unpack(bytes);
  const batch = new peer.Batch(bytes);
  const out = new Uint8Array(81);
  const each = (/** @type {(grid: Uint8Array, index: number) => unknown} */ action) => () =>
    grids.forEach((grid, index) => {
      kept[index % kept.length] = action(grid, index);
    });
  const times = interleave(
    [
      () => batch.run_ninefold(),
      each(() => new Uint8Array(81)),
      // Allocation costs more between other work than in a loop of its own, so both are shown.
      each((_, index) => {
        batch.run_ninefold_on(index);
        return new Uint8Array(81);
      }),
      each((grid) => solve(grid)),
      each((grid) => solve(grid, { out })),
      () => batch.run_peer(),
    ],
    rounds,
  ).map((round) => round.map((ms) => (ms * 1000) / grids.length));
  const columns = times.map(
    ([engine = 0, array = 0, both = 0, plain = 0, filled = 0, crate = 0]) => [
      ...[engine, array, both, plain, plain - both, plain - engine - array],
      ...[filled, crate, crate / filled],
    ],
  );
  const medians = columns[0]?.map((_, at) => median(columns.map((round) => round[at] ?? 0))) ?? [];
  return [name, ...medians.map((value) => value.toFixed(2))];
}

/**
 * @param {Uint8Array} bytes
 * @param {number} rounds
 */
async function growth(bytes, rounds) {
  /** @type {typeof import('ninefold')} */
  const { solve, solveMany } = await import(FRESH_PACKAGE);
  const wasmBytes = watchWasmMemory(() => solve(new Uint8Array(81)));
  const grids = unpack(bytes);
  const memory = [wasmBytes()];
  for (let call = 0; call < 1e6; call++) solve(grids[call % grids.length] ?? []);
  memory.push(wasmBytes());
  const tenfold = pack(Array(10).fill(grids).flat());
  const times = interleave([() => solveMany(bytes), () => solveMany(tenfold)], rounds);
  memory.push(wasmBytes());
  return [
    [
      'wasm memory at first, after 1,000,000 calls, after the batches; KiB',
      memory.map((size) => size / 1024).join(', '),
    ],
    [
      '`solveMany` on ten times the puzzles, times as long',
      figure(median(times.map(([one = 0, ten = 0]) => ten / one))),
    ],
  ];
}

/** @param {import('../run.js').Settings} settings */
export default async function calls({ folder, seed, only, rounds }) {
  const peer = await loadPeer();
  // With several solutions, `solve` goes on to find the first, which a batch does not.
  const sets = loadSets(folder, seed, only).filter(
    ({ bytes }) => countSolutions(bytes.subarray(0, 81), { limit: 2 }) === 1,
  );
  const costs = sets.map((set) => callCosts(set, peer, rounds));
  printTable(
    'µs a puzzle, in Node',
    MEASURES.map((measure, at) => [measure, ...costs.map((column) => column[at] ?? '')]),
  );

  const starts = Array.from({ length: COLD_STARTS }, () =>
    Number(capture(process.execPath, ['--input-type=module', '-e', COLD_START])),
  );
  printTable('Starting and growing', [
    ['Measure', 'Result'],
    ['cold import to the first answer, ms', figure(median(starts))],
    ...(sets[0] ? await growth(sets[0].bytes, rounds) : []),
  ]);
}
