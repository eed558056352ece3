// Other sizes and variants: solving and proving unique, beside `batsat` in wasm.

import { countSolutions, solve } from 'ninefold';
import { fail } from '../../scripts/toolchain/shell.js';
import { median, milliseconds } from '../lib/measure.js';
import { loadPeer } from '../lib/peer.js';
import { figure, printTable } from '../lib/table.js';
import { generateVariants, OWN_SETS, PUBLIC_SETS, readVariants } from '../lib/variant-sets.js';

/** @typedef {import('../lib/variant-sets.js').Case} Case */

const PEER_TIMEOUT_MS = 5000;
// A puzzle that takes longer is steady enough to be timed once.
const LONGEST_REPEATED_MS = 50;
// Enough for the engine to have optimised both modules.
const WARM_UP_MS = 300;

/** The package as shipped, with reading the input and setting up its rules. @param {Case} one */
function timeNinefold({ name, puzzle }) {
  return milliseconds(() => {
    if (countSolutions(puzzle, { limit: 2 }) !== 1) fail(`${name} is not unique for Ninefold.`);
  });
}

/**
 * The rules' clauses are made and loaded before the clock starts, and the givens after.
 * @param {import('../lib/measure.js').Peer} peer
 * @param {Case} one
 */
function timePeer(peer, { name, puzzle: { grid, rules = {}, candidates } }) {
  const sat = new peer.Sat(grid.length, JSON.stringify(rules));
  const allowed = Uint32Array.from(grid, (digit, cell) =>
    digit ? 1 << (digit - 1) : (candidates?.[cell] ?? ~0),
  );
  const time = milliseconds(() => {
    if (Math.abs(sat.count(allowed, PEER_TIMEOUT_MS)) !== 1)
      fail(`${name} is not unique for batsat.`);
  });
  sat.free();
  return time;
}

/**
 * Each puzzle's median time for each contender. They take turns, a whole set at a time.
 * @param {Case[]} cases
 * @param {((one: Case) => number)[]} contenders
 * @param {number} rounds
 */
function timeEach(cases, contenders, rounds) {
  for (const time of contenders) {
    const start = performance.now();
    for (let at = 0; performance.now() - start < WARM_UP_MS; at++)
      time(/** @type {Case} */ (cases[at % cases.length]));
  }
  const samples = contenders.map(() => cases.map(() => /** @type {number[]} */ ([])));
  for (let round = 0; round < rounds; round++) {
    for (const [who, time] of contenders.entries()) {
      for (const [at, one] of cases.entries()) {
        const times = samples[who]?.[at] ?? [];
        if ((times[0] ?? 0) < LONGEST_REPEATED_MS) times.push(time(one));
      }
    }
  }
  return samples.map((times) => times.map(median));
}

/** @param {import('../run.js').Settings} settings */
export default async function variants({ folder, only, rounds, seed }) {
  const peer = await loadPeer();
  // The examples have a suite of their own, and rules that the peer lacks.
  const sets = folder ? PUBLIC_SETS.filter((set) => set !== 'iss') : Object.keys(OWN_SETS);
  const names = sets.filter((name) => only?.includes(name) ?? true);
  if (names.length === 0) fail(`there is no set ${only}.`);
  const rows = names.map((set) => {
    const cases = folder ? readVariants(folder, set) : generateVariants(set, seed);
    for (const { name, puzzle, solution } of cases) {
      if (`${solve(puzzle, { any: true })}` !== `${solution}`)
        fail(`${set}, ${name}: wrong solution.`);
    }
    const [ours = [], theirs = []] = timeEach(
      cases,
      [timeNinefold, timePeer.bind(null, peer)],
      rounds,
    );
    const unfinished = theirs.filter((time) => time >= PEER_TIMEOUT_MS).length;
    return [
      set,
      String(cases.length),
      figure(median(ours)),
      figure(median(theirs)),
      figure(median(theirs) / median(ours)),
      figure(Math.max(...ours)),
      unfinished ? `${unfinished} over ${PEER_TIMEOUT_MS}` : figure(Math.max(...theirs)),
    ];
  });
  printTable('Milliseconds to solve and prove unique, in Node', [
    ['Set', 'Puzzles', 'Median', "batsat's", 'Times as fast', 'Slowest', "batsat's"],
    ...rows,
  ]);
}
