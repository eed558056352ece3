// Reads made-up pictures in Chromium: how many are right, and how long a large photo takes.
// With a folder, it also leaves the screenshots there, for the picture crate's survey.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../../scripts/build/package.js';
import { launchChromium } from '../../scripts/toolchain/browsers.js';
import { serve } from '../../scripts/toolchain/server.js';
import { median } from '../lib/measure.js';
import { screenshot, shoot } from '../lib/pictures/camera.js';
import { createGame } from '../lib/pictures/game.js';
import { paperPage } from '../lib/pictures/paper.js';
import { createRandom } from '../lib/random.js';
import { figure, printTable } from '../lib/table.js';

const SCREENSHOTS_PER_ROUND = 30;
const PHOTO = { width: 1000, height: 750, scale: 4 };

/** @typedef {import('../lib/pictures/game.js').Game} Game */
/** @typedef {Awaited<ReturnType<typeof readInPage>>} Result */

/**
 * Runs in the page.
 * @param {string} base64
 */
async function readInPage(base64) {
  /** @type {typeof import('ninefold/picture')} */
  const { readPicture } = await import(new URL('picture.js', location.href).href);
  const file = new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]);
  const start = performance.now();
  const reading = await readPicture(file).catch(() => null);
  const read = performance.now();
  (await createImageBitmap(file)).close();
  return {
    milliseconds: read - start,
    decoding: performance.now() - read,
    cells: reading && [...reading.puzzle.grid, ...reading.puzzle.entries].join(''),
    doubts: reading?.doubts.length ?? 0,
  };
}

/** @param {[Game, Result][]} results */
function rowFor(results) {
  const wrong = results.filter(
    ([it, { cells }]) => cells !== [...it.givens, ...it.entries].join(''),
  );
  const silent = wrong.filter(([, { cells, doubts }]) => cells && doubts === 0);
  const times = results.map(([, it]) => it.milliseconds);
  const ratio = median(results.map(([, it]) => it.milliseconds / it.decoding));
  const counts = [results.length, results.length - wrong.length, silent.length].map(String);
  return [...counts, ...[times[0] ?? 0, median(times), Math.max(...times), ratio].map(figure)];
}

/** @param {import('../run.js').Settings} settings */
export default async function pictures({ folder, rounds, seed }) {
  const [browser, server] = await Promise.all([launchChromium(), serve({ '/': DIST })]);
  try {
    const [tab, random] = [await browser.newPage(), createRandom(seed)];
    await tab.goto(`${server.origin}/NOTICES.txt`);
    const read = (/** @type {Buffer} */ file) => tab.evaluate(readInPage, file.toString('base64'));
    /** @type {Record<'photos' | 'screenshots', [Game, Result][]>} */
    const { photos, screenshots } = { photos: [], screenshots: [] };
    for (let round = 0; round < rounds; round++) {
      const game = createGame(random);
      photos.push([game, await read(await shoot(browser, paperPage(game, random), PHOTO, 92))]);
    }
    let truth = 'file\tset\tprinted\tentries\n';
    for (let at = 0; at < rounds * SCREENSHOTS_PER_ROUND; at++) {
      const { file, ending, game, style } = await screenshot(browser, random);
      screenshots.push([game, await read(file)]);
      const labels = [game.givens, game.entries].map((it) => it.join('').replaceAll('0', '.'));
      truth += `${[`${at}.${ending}`, `entries-${style.entries}`, ...labels].join('\t')}\n`;
      if (folder) writeFileSync(join(folder, `${at}.${ending}`), file);
    }
    if (folder) writeFileSync(join(folder, 'truth.tsv'), truth);
    const times = ['First, ms', 'Median', 'Worst', 'Times the decoding'];
    printTable('From a file to its reading, in Chromium', [
      ['Pictures', 'Count', 'All right', 'Wrong with no doubt', ...times],
      ['photos of 12 megapixels', ...rowFor(photos)],
      ['screenshots', ...rowFor(screenshots)],
    ]);
  } finally {
    server.close();
    await browser.close();
  }
}
