import assert from 'node:assert/strict';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { launchChromium, launchFirefox } from '../../scripts/toolchain/browsers.js';
import { serve } from '../../scripts/toolchain/server.js';
import { ROOT } from '../../scripts/toolchain/shell.js';
import { HARD_SOLUTION } from '../support/puzzles.js';
import { projectWithTarball, REPORT, TOOLS } from './project.js';

const { path, node } = await projectWithTarball();

const NO_BLOBS = "default-src 'self'; img-src data:; script-src 'self' 'wasm-unsafe-eval'";
const HANG = { timeout: 60_000 };

/** The pages declare no charset, which garbles a classic script that is not all ASCII. */
function writePage(file, markup) {
  writeFileSync(path(file), `<!doctype html><link rel="icon" href="data:,">${markup}`);
}

const moduleScript = (file) => `<script type="module" src="${file}"></script>`;

async function buildWithVite(options = {}) {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const customLogger = { ...vite.createLogger('silent'), warn, warnOnce: warn };
  await vite.build({ root: path(), base: './', logLevel: 'warn', customLogger, ...options });
  // React and the whole package together pass Vite's hint on the size of a chunk.
  assert.deepEqual(
    warnings.filter((message) => !/chunks are larger/.test(message)),
    [],
  );
}

async function buildWithWebpack(options) {
  // `performance` only turns off the hints about large assets.
  const settings = { context: path(), mode: 'production', performance: false, ...options };
  const { errors, warnings } = (await promisify(webpack)(settings)).compilation;
  assert.deepEqual([...errors, ...warnings], []);
}

async function buildApps() {
  writePage('plain.html', moduleScript('src/unbundled.js'));
  writePage('dying.html', moduleScript('src/dying-workers.js'));
  // On a busy machine, Firefox under a driver now and then never starts a worker within a worker,
  // even one that only echoes. So the page tries again.
  writePage(
    'worker.html',
    `<script>new Worker('src/unbundled.js', { type: 'module' }).onmessage =
      ({ data }) => console.log(JSON.stringify(data));
      setTimeout(() => location.reload(), 12_000)</script>`,
  );

  await buildWithVite({ build: { outDir: 'vite' } });
  writePage('own.html', moduleScript('./src/own-worker.js'));
  await buildWithVite({
    build: { outDir: 'vite-own', rolldownOptions: { input: path('own.html') } },
  });

  await buildWithWebpack({ output: { path: path('webpack') } });
  writePage('webpack/index.html', '<script src="main.js"></script>');
  await buildWithWebpack({ entry: './src/own-worker.js', output: { path: path('webpack-own') } });
  writePage('webpack-own/own.html', '<script src="main.js"></script>');

  const entryPoints = [path('src/index.js')];
  const { warnings } = await esbuild.build({
    entryPoints,
    bundle: true,
    minify: true,
    outfile: path('esbuild.js'),
  });
  assert.deepEqual(warnings, []);
  writePage('esbuild.html', '<script src="esbuild.js"></script>');
}

async function buildExamples() {
  cpSync(join(ROOT, 'examples/html'), path('html'), { recursive: true });
  cpSync(path('node_modules/ninefold/dist/core.js'), path('html/ninefold.js'));

  cpSync(join(ROOT, 'examples/boards'), path('boards'), { recursive: true });
  for (const file of ['element.js', 'index.js'])
    cpSync(path('node_modules/ninefold/dist', file), path('boards', file));

  for (const file of ['index.html', 'main.tsx', 'boards.tsx'])
    cpSync(join(ROOT, 'examples/react', file), path('react', file));
  for (const name of ['react', 'react-dom', '@types'])
    symlinkSync(join(TOOLS, name), path('node_modules', name));
  await buildWithVite({ root: path('react') });
}

await buildApps();
await buildExamples();
const plain = await serve({ '/': path() });
const strict = await serve({ '/': path() }, { headers: { 'Content-Security-Policy': NO_BLOBS } });
const dev = await vite.createServer({
  root: path(),
  logLevel: 'error',
  server: { host: '127.0.0.1', port: 0 },
});
await dev.listen();
after(() => Promise.all([plain.close(), strict.close(), dev.close()]));

test('the React example has no type errors', async () => {
  const flags = '--noEmit --strict --jsx react-jsx --module preserve react/main.tsx'.split(' ');
  assert.equal(await node([join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags]), '');
});

const OWN_WORKER = { own: REPORT.pool, inline: { refused: 'unsupported' } };
const PAGES = [
  ['a plain module script', `${plain.origin}/plain.html`, REPORT],
  ['a Web Worker', `${plain.origin}/worker.html`, REPORT],
  ['Vite’s dev server', dev.resolvedUrls.local[0], REPORT],
  ['Vite’s build', `${plain.origin}/vite/`, REPORT],
  ['webpack', `${plain.origin}/webpack/`, REPORT],
  ['esbuild', `${plain.origin}/esbuild.html`, REPORT],
  [
    'createWorker by Vite, where blob: is forbidden',
    `${strict.origin}/vite-own/own.html`,
    OWN_WORKER,
  ],
  ['createWorker by webpack, likewise', `${strict.origin}/webpack-own/own.html`, OWN_WORKER],
  ['workers that die', `${plain.origin}/dying.html`, [1000, 'died', 1000, 'died']],
];

for (const [name, launch] of Object.entries({ Chromium: launchChromium, Firefox: launchFirefox })) {
  describe(name, () => {
    let browser;
    after(() => browser?.close());

    async function openPage(context) {
      browser ??= await launch();
      const page = await browser.newPage();
      context.after(() => page.close());
      return page;
    }

    for (const [title, url, expected] of PAGES) {
      test(title, HANG, async (context) => {
        const page = await openPage(context);
        const report = new Promise((resolve, reject) => {
          // Firefox's driver also reports the failures of workers, which the pool has handled.
          page.on(
            'pageerror',
            (error) => /crash|blocked a worker/.test(error.message) || reject(error),
          );
          page.on('console', (line) => line.type() === 'log' && resolve(line.text()));
        });
        const [line] = await Promise.all([report, page.goto(url)]);
        assert.deepEqual(JSON.parse(line), expected);
      });
    }

    for (const [folder, report] of [
      ['boards', '50 blanks left'],
      ['react/dist', '31 of 81'],
    ]) {
      test(`two boards in ${folder}`, HANG, async (context) => {
        const page = await openPage(context);
        await page.goto(`${plain.origin}/${folder}/`);
        await page.waitForSelector('ninefold-board:defined');
        const values = () =>
          page.$$eval('ninefold-board', (boards) => boards.map(({ value }) => value.join('')));
        const [first, second] = await values();
        await page.$eval('ninefold-board', (board) => board.focus());
        for (const key of ['ArrowRight', 'ArrowRight', '4']) await page.keyboard.press(key);
        assert.deepEqual(await values(), [first.replace('530', '534'), second]);
        await page.waitForFunction(`document.body.textContent.includes('${report}')`);
        const solve = (boards) => boards[1].solve().then(() => boards[1].value.includes(0));
        assert.equal(await page.$$eval('ninefold-board', solve), false);
      });
    }

    for (const folder of ['html', 'react/dist']) {
      test(`the example in ${folder}`, HANG, async (context) => {
        const page = await openPage(context);
        const submit = async (wanted) => {
          await page.keyboard.press('Enter');
          await page.waitForFunction(`${wanted}.test(document.querySelector('pre').textContent)`);
        };
        await page.goto(`${plain.origin}/${folder}/`);
        await (await page.waitForSelector('input')).focus();
        await submit(/\d{9}/);
        const shown = await page.$eval('pre', (status) => status.textContent);
        assert.equal(shown.replaceAll('\n', ''), HARD_SOLUTION);
        await page.keyboard.type('1');
        await submit(/expected/);
      });
    }
  });
}
