// Builds the deployable page in site/.

import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../toolchain/shell.js';
import { DIST, JS_TARGET } from './package.js';

export const SITE = join(ROOT, 'site');

const SOURCE = join(ROOT, 'www');

/** @param {(string | Buffer)[]} parts */
function hashOf(...parts) {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 10);
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} [constants]
 */
function bundle(entry, constants = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [join(SOURCE, entry)],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    loader: { '.ftl': 'text' },
    bundle: true,
    minify: true,
    format: 'esm',
    target: JS_TARGET,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

/**
 * A file is named after its content, so that no cache can mix two releases.
 * @param {string} name
 * @param {string} text
 */
function writeHashed(name, text) {
  const hashed = name.replace('.', `-${hashOf(text)}.`);
  writeFileSync(join(SITE, hashed), text);
  return hashed;
}

export function buildSite() {
  rmSync(SITE, { recursive: true, force: true });
  cpSync(join(SOURCE, 'static'), SITE, { recursive: true });

  const worker = writeHashed('worker.js', readFileSync(join(DIST, 'worker.js'), 'utf8'));
  const picture = writeHashed('picture.js', bundle('picture/worker.ts'));
  const workers = { WORKER_FILE: worker, PICTURE_FILE: picture };
  const script = writeHashed('main.js', bundle('main.ts', workers));
  const style = writeHashed('style.css', bundle('style.css'));
  const index = join(SITE, 'index.html');
  const markup = readFileSync(index, 'utf8');
  writeFileSync(
    index,
    markup.replace('"main.js"', `"${script}"`).replace('"style.css"', `"${style}"`),
  );

  const files = readdirSync(SITE).sort();
  const constants = {
    RELEASE: hashOf(...files.map((name) => readFileSync(join(SITE, name)))),
    HASHED_FILES: [worker, script, style],
    LAZY_FILES: [picture],
    OTHER_FILES: ['./', 'icon.svg', 'manifest.webmanifest'],
  };
  writeFileSync(join(SITE, 'service-worker.js'), bundle('service-worker.ts', constants));
}
