// `npm run bench -- [FOLDER] [options]`. docs/performance.md describes the method.

import { readdirSync, statSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from '../scripts/build/all.js';
import { fail } from '../scripts/toolchain/shell.js';

const SUITES = readdirSync(new URL('suites', import.meta.url)).map((file) => file.slice(0, -3));

const USAGE = `usage: npm run bench -- [FOLDER] [options]

  FOLDER          its .txt files are the sets, or for variants, teaching-variants, examples
                  and diagnosis its .tsv and .jsonl files;
                  without it, the project's own; for against, another build's dist folder;
                  for pictures, an empty folder to leave the screenshots in
  --suite NAME    ${SUITES.join(', ')} (default speed)
  --host A,B      node, chromium, firefox, native (default node)
  --only A,B      only these sets, levels or questions
  --backend NAME  for native: avx512, avx2, sse4.2, sse2, neon (default best)
  --chart FILE    for speed: also draw the ratios as SVG
  --other FOLDER  for examples: the dist folder of the release that the published times have
  --rounds N      default 7
  --seconds N     for climb (default 600)
  --seed N        default 1`;

function readSettings() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      suite: { type: 'string', default: 'speed' },
      host: { type: 'string', default: 'node' },
      only: { type: 'string' },
      backend: { type: 'string', default: 'best' },
      rounds: { type: 'string', default: '7' },
      chart: { type: 'string' },
      other: { type: 'string' },
      seconds: { type: 'string', default: '600' },
      seed: { type: 'string', default: '1' },
    },
  });
  const whole = (/** @type {'rounds' | 'seconds' | 'seed'} */ name) => {
    if (/^[1-9]\d*$/.test(values[name])) return Number(values[name]);
    throw new Error(`--${name} takes a whole number from 1`);
  };
  if (!SUITES.includes(values.suite)) throw new Error(`there is no suite ${values.suite}`);
  if (positionals.length > 1) throw new Error('give one folder');
  // npm runs scripts from the root, and the path is from where the command was typed.
  const folder = positionals[0] && resolve(process.env.INIT_CWD ?? '', positionals[0]);
  if (folder && !statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
  return {
    folder,
    suite: values.suite,
    hosts: values.host.split(','),
    only: values.only?.split(','),
    backend: values.backend,
    chart: values.chart && resolve(process.env.INIT_CWD ?? '', values.chart),
    other: values.other && resolve(process.env.INIT_CWD ?? '', values.other),
    rounds: whole('rounds'),
    seconds: whole('seconds'),
    seed: whole('seed'),
  };
}

/** @typedef {ReturnType<typeof readSettings>} Settings */

/** @type {Settings} */
let settings;
try {
  settings = readSettings();
} catch (error) {
  fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
}
await build();
console.log(`${cpus()[0]?.model.trim()}, one thread, seed ${settings.seed}`);
await (await import(`./suites/${settings.suite}.js`)).default(settings);
