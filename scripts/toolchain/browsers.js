// Finds or installs a browser, and starts it headless.

import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { attempt, fail, findProgram, runTool } from './shell.js';

// Without these, Chromium calls home as it starts.
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
];

/**
 * @param {string[]} names what the program may be called; the first is Debian's package
 * @returns {string | undefined}
 */
function findOrInstall(names) {
  const found = findProgram(names);
  if (found || process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return found;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  attempt('apt-get', ['update', '-qq'], { env });
  attempt('apt-get', ['install', '-y', '-qq', ...names.slice(0, 1)], { env });
  return findProgram(names);
}

export function ensureChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  // The whole browser draws its own controls for each window, which takes longer than many a test.
  const found =
    process.env.NINEFOLD_CHROMIUM ??
    findOrInstall(['chromium-headless-shell']) ??
    findOrInstall(names);
  if (found) return found;
  if (!existsSync(chromium.executablePath())) {
    console.error('Downloading Chromium. To use your own, set NINEFOLD_CHROMIUM to its path.');
    runTool('playwright-core/cli.js', ['install', 'chromium']);
  }
  return chromium.executablePath();
}

/** Installs it where it can, and otherwise gives undefined. */
export function findFirefox() {
  return process.env.NINEFOLD_FIREFOX ?? findOrInstall(['firefox-esr', 'firefox']);
}

export function ensureFirefox() {
  return (
    findFirefox() ??
    fail('Firefox is not on PATH. Install it, or set NINEFOLD_FIREFOX to its path.')
  );
}

export function launchChromium() {
  // Without a graphics card, emulating one only slows every frame.
  return chromium.launch({ executablePath: ensureChromium(), args: [...QUIET, '--disable-gpu'] });
}

/** Playwright drives only its own patched Firefox; Puppeteer drives the one that people have. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  return launch({ browser: 'firefox', executablePath: ensureFirefox(), protocolTimeout: 600_000 });
}
