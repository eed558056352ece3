// Turns made-up pages into picture files.

import { appPage, createStyle } from './app.js';
import { createGame } from './game.js';

/** @typedef {import('playwright-core').Browser} Browser */
/** @typedef {{ width: number, height: number, scale?: number }} Screen */

/**
 * @param {Browser} browser
 * @param {string} html
 * @param {Screen} screen
 * @param {number} [quality] that of a JPEG; without it, a PNG
 */
export async function shoot(browser, html, { width, height, scale = 1 }, quality) {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: scale });
  try {
    await page.setContent(`<!doctype html>${html}`);
    return await page.screenshot(quality ? { type: 'jpeg', quality } : {});
  } finally {
    await page.close();
  }
}

/**
 * A random game in a random app. One in three has been through a messenger's JPEG.
 * @param {Browser} browser
 * @param {import('../random.js').Random} random
 */
export async function screenshot(browser, random) {
  const [game, style] = [createGame(random), createStyle(random)];
  const quality = random(3) === 0 ? 70 + random(25) : undefined;
  const file = await shoot(browser, appPage(game, style), style.screen, quality);
  return { file, ending: quality ? 'jpg' : 'png', game, style };
}
