// The places where the race can run.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as ninefold from 'ninefold';
import { PEERS } from '../../scripts/build/wasm.js';
import { launchChromium, launchFirefox } from '../../scripts/toolchain/browsers.js';
import { cargo } from '../../scripts/toolchain/rust.js';
import { serve } from '../../scripts/toolchain/server.js';
import { ROOT } from '../../scripts/toolchain/shell.js';
import { race } from './measure.js';

/** @typedef {import('./sets.js').PuzzleSet} PuzzleSet */
/** @typedef {{ sets: PuzzleSet[], rounds: number, backend: string, peer: import('./measure.js').Peer }} Plan */
/** @typedef {{ title: string, rounds: number[][][] }} Outcome times by set, round and solver */

const FOLDER = 'build/sets';

// A page that is isolated from other origins gets a finer clock.
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/**
 * @param {PuzzleSet[]} sets
 * @returns {string[]} paths from the root
 */
function save(sets) {
  mkdirSync(join(ROOT, FOLDER), { recursive: true });
  return sets.map(({ bytes }, index) => {
    writeFileSync(join(ROOT, FOLDER, `${index}.bin`), bytes);
    return `${FOLDER}/${index}.bin`;
  });
}

/**
 * @param {typeof launchChromium | typeof launchFirefox} launch
 * @param {string} name
 * @param {Plan} plan
 * @returns {Promise<Outcome>}
 */
async function inBrowser(launch, name, plan) {
  const browser = await launch();
  const server = await serve({ '/': ROOT }, { headers: ISOLATION });
  try {
    /** @type {{ goto(url: string): Promise<unknown>, evaluate(code: string): Promise<unknown> }} */
    const page = await browser.newPage();
    await page.goto(`${server.origin}/benches/page/`);
    const rounds = [];
    for (const path of save(plan.sets)) {
      rounds.push(
        /** @type {number[][]} */ (await page.evaluate(`raceOn('/${path}', ${plan.rounds})`)),
      );
    }
    return { title: `wasm in ${name} ${(await browser.version()).match(/\d+/)}`, rounds };
  } finally {
    server.close();
    await browser.close();
  }
}

/** @type {Record<string, (plan: Plan) => Promise<Outcome>>} */
export const HOSTS = {
  node: async ({ sets, rounds, peer }) => ({
    title: `wasm in Node ${process.versions.node}`,
    rounds: sets.map(({ bytes }) => race(ninefold, peer, bytes, rounds)),
  }),
  chromium: (plan) => inBrowser(launchChromium, 'Chromium', plan),
  firefox: (plan) => inBrowser(launchFirefox, 'Firefox', plan),
  async native({ sets, rounds, backend }) {
    const files = save(sets).map((path) => join(ROOT, path));
    const output = join(ROOT, FOLDER, 'native.json');
    const settings = [output, String(rounds), backend];
    cargo([
      'bench',
      '--locked',
      '-q',
      ...PEERS.cargoArgs,
      '--bench',
      'native',
      '--',
      ...settings,
      ...files,
    ]);
    const result = JSON.parse(readFileSync(output, 'utf8'));
    return { title: `native, ${result.backend}`, rounds: result.rounds };
  },
};
