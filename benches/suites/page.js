// How long the page's main thread is held while the slowest grids known are typed in.

import { SITE } from '../../scripts/build/site.js';
import { launchChromium } from '../../scripts/toolchain/browsers.js';
import { serve } from '../../scripts/toolchain/server.js';
import { median } from '../lib/measure.js';
import { figure, printTable } from '../lib/table.js';
import { worstGrids } from '../lib/worst.js';

/** Several times as fast as anyone types. */
const KEY_GAP_MS = 15;

/**
 * Runs in the page. A timer that is set again and again is late by as long as anything else holds
 * the thread: handlers, workers' replies, style and layout alike. Tasks that run back to back
 * count as one, so this is an upper bound.
 */
function watchThread() {
  /** @type {PerformanceEntry[]} */
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({
    type: 'longtask',
  });
  Reflect.set(globalThis, 'longTasks', longTasks);
  let longest = 0;
  let last = performance.now();
  (function beat() {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
    setTimeout(beat);
  })();
  Reflect.set(globalThis, 'takeLongest', () => {
    const taken = longest;
    longest = 0;
    return taken;
  });
}

/** @param {import('../run.js').Settings} settings */
export default async function page({ folder }) {
  const grids = worstGrids(folder).map((grid) => grid.join(''));
  const [browser, server] = await Promise.all([launchChromium(), serve({ '/': SITE })]);
  try {
    const tab = await browser.newPage();
    const answered = () => tab.waitForSelector('#status[aria-busy=false]');
    const takeLongest = async () => Number(await tab.evaluate('takeLongest()'));
    await tab.goto(server.origin);
    await answered();
    await tab.evaluate(watchThread);
    /** @type {Record<'Typing' | 'Solve', number[]>} */
    const holds = { Typing: [], Solve: [] };
    for (const grid of grids) {
      await takeLongest();
      // Keys with no gap at all would starve the timer, and many tasks would count as one.
      await tab.keyboard.type(grid, { delay: KEY_GAP_MS });
      await answered();
      holds.Typing.push(await takeLongest());
      await tab.keyboard.press('Enter');
      await tab.waitForFunction(() =>
        / ms\./.test(document.getElementById('status')?.textContent ?? ''),
      );
      holds.Solve.push(await takeLongest());
      await tab.locator('#actions [data-action=clear]').dispatchEvent('click');
    }
    printTable(`The longest hold of the main thread, for ${grids.length} grids in Chromium`, [
      ['While', 'Median grid, ms', 'Worst grid, ms'],
      ...Object.entries(holds).map(([name, times]) => [
        name,
        figure(median(times)),
        figure(Math.max(...times)),
      ]),
    ]);
    console.log(
      `\nTasks of 50 ms or more, by Chromium's count: ${await tab.evaluate('longTasks.length')}`,
    );
  } finally {
    server.close();
    await browser.close();
  }
}
