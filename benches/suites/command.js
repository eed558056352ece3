// The command's memory and its gain from a second thread, and reading time against length.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { format, parse } from 'ninefold';
import { cargo } from '../../scripts/toolchain/rust.js';
import { fail, ROOT } from '../../scripts/toolchain/shell.js';
import { unpack } from '../lib/grids.js';
import { median, milliseconds } from '../lib/measure.js';
import { loadSets } from '../lib/sets.js';
import { figure, printTable } from '../lib/table.js';

const COMMAND = join(ROOT, 'target', 'release', 'ninefold');
const MILLION = 1_000_000;
const HARD_PUZZLES = 20_000;
const MEMORY_LIMIT = 100;
const LENGTHS = [1 << 16, 1 << 18, 1 << 20];

/** @param {import('../run.js').Settings} settings */
export default async function command({ folder, seed, rounds }) {
  cargo(['build', '--locked', '--release', '--bin', 'ninefold']);
  const sets = loadSets(folder, seed, ['easy', '36-givens', 'hardest1106', 'famous-hard']);
  const [easy, hard] = [/easy|givens/, /hard/].map((kind) => {
    const set = sets.find(({ name }) => kind.test(name));
    return unpack(set?.bytes ?? fail('the folder needs easy.txt and hardest1106.txt.'));
  });
  const scratch = mkdtempSync(join(tmpdir(), 'ninefold-'));
  try {
    await printMemory(easy ?? []);
    await printHeavyStreams(easy?.[0] ?? new Uint8Array(81));
    printThreads(join(scratch, 'hard.txt'), hard ?? [], rounds);
    printReading(easy?.[0] ?? new Uint8Array(81), rounds);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** @param {Uint8Array[]} grids */
async function printMemory(grids) {
  const rows = [['Style', 'Seconds', 'Peak memory, MB']];
  for (const style of /** @type {const} */ (['line', 'judge'])) {
    const thousand = grids.slice(0, 1000).map((grid) => `${format(grid, style)}\n`);
    const piece = Buffer.from(
      thousand.join(style === 'line' ? '' : '\n') + (style === 'line' ? '' : '\n'),
    );
    const start = performance.now();
    const child = spawn(COMMAND, { stdio: ['pipe', 'ignore', 'inherit'] });
    for (let sent = 0; sent < MILLION; sent += thousand.length) {
      await new Promise((resolve) => child.stdin.write(piece, resolve));
    }
    // The peak can be read only while the process lives, so just before its input ends.
    const peak = peakMegabytes(child.pid);
    child.stdin.end();
    const [status] = await once(child, 'exit');
    if (status !== 0) fail(`the command ended with status ${status}.`);
    rows.push([style, figure((performance.now() - start) / 1000), peak]);
  }
  printTable('A million easy puzzles through a pipe, on all cores', rows);
}

/**
 * Streams that are heavy in their rules, their searches or their results.
 * @param {Uint8Array} grid
 */
async function printHeavyStreams(grid) {
  const global = { antiKnight: true, antiKing: true, nonConsecutive: true };
  const whisper = { cells: Array.from({ length: 625 }, (_, cell) => cell), difference: 2 };
  const large = (/** @type {object} */ rules) => JSON.stringify({ grid: '.'.repeat(625), rules });
  const titled = JSON.stringify({ grid: format(grid), title: 'long '.repeat(200_000) });
  /** @type {[name: string, args: string, line: string, count: number][]} */
  const streams = [
    ['25×25 with three global rules', 'count --timeout 0.01', large(global), 200],
    [
      '25×25 with 8 whispers',
      'count --timeout 0.2',
      large({ whispers: Array(8).fill(whisper) }),
      8,
    ],
    ['Titles of 1 MB', 'solve', titled, 100],
    ['Explanations', 'explain', format(grid), 10_000],
  ];
  const rows = [['Stream', 'Puzzles', 'On 2 threads', 'On 64 threads']];
  for (const [name, args, line, count] of streams) {
    const peaks = [];
    for (const threads of ['2', '64']) {
      peaks.push(await peakOf([...args.split(' '), '--json', '-t', threads], line, count));
    }
    rows.push([name, String(count), ...peaks]);
  }
  printTable('Peak memory on heavy streams, MB', rows);
}

/**
 * The peak once every copy of the line has had its answer.
 * @param {string[]} args
 * @param {string} line
 * @param {number} count
 */
async function peakOf(args, line, count) {
  const child = spawn(COMMAND, args, { stdio: ['pipe', 'pipe', 'ignore'] });
  child.stdin.write(`${line}\n`.repeat(count));
  let answers = 0;
  for await (const answer of createInterface({ input: child.stdout })) {
    if (JSON.parse(answer).status === 'invalid') fail(`the command refused a puzzle: ${answer}`);
    if (++answers === count) break;
  }
  const peak = peakMegabytes(child.pid);
  child.stdin.end();
  await once(child, 'exit');
  return peak;
}

/** @param {number | undefined} pid */
function peakMegabytes(pid) {
  if (process.platform !== 'linux') return 'Linux only';
  const kibibytes = readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1];
  const megabytes = (Number(kibibytes) * 1024) / MILLION;
  if (megabytes > MEMORY_LIMIT) fail(`the command took ${figure(megabytes)} MB.`);
  return figure(megabytes);
}

/**
 * @param {string} file
 * @param {Uint8Array[]} grids
 * @param {number} rounds
 */
function printThreads(file, grids, rounds) {
  const lines = Array.from({ length: HARD_PUZZLES }, (_, at) => grids[at % grids.length]?.join(''));
  writeFileSync(file, lines.join('\n'));
  const run = (/** @type {string} */ threads) => {
    const { status } = spawnSync(COMMAND, ['--threads', threads, file], { stdio: 'ignore' });
    if (status !== 0) fail(`the command ended with status ${status}.`);
  };
  const times = Array.from({ length: rounds }, () => ({
    one: milliseconds(() => run('1')),
    two: milliseconds(() => run('2')),
  }));
  printTable(`${HARD_PUZZLES} hard puzzles from a file`, [
    ['One thread, ms', 'Two threads, ms', 'Times as fast'],
    [
      figure(median(times.map(({ one }) => one))),
      figure(median(times.map(({ two }) => two))),
      median(times.map(({ one, two }) => one / two)).toFixed(2),
    ],
  ]);
}

/**
 * Equal figures across a row mean that time is linear in length.
 * @param {Uint8Array} grid
 * @param {number} rounds
 */
function printReading(grid, rounds) {
  const line = format(grid);
  /** @type {[name: string, start: string, repeated: string][]} */
  const kinds = [
    ['lines', '', `${line}\n`],
    ['table', 'id,puzzle,title\n', `7,${line},A title\n`],
    ['grids', '', `${format(grid, 'grid')}\n\n`],
    ['JSON', '[', `${format(grid, 'json')},`],
    ['XML', '<opensudoku>', `<game data="${line}"/>`],
    ['prose', '', 'Not a puzzle at all\n'],
    ['empty rows', '', ',,,,,,,,\n'],
    ['one line of digits', '', '1 '],
    ['one line of damaged puzzles', 'é ', `${line.slice(1)}é `],
    ['one line of addresses', '', 'www.a.org/?a=1&'],
    ['one line of JSON values', '', '{"a":1} '],
  ];
  const rows = kinds.map(([name, start, repeated]) => [
    name,
    ...LENGTHS.map((length) => {
      const text = start + repeated.repeat((length * 0.9) / repeated.length);
      const read = () => milliseconds(() => parse(text, { onError() {} }));
      return figure((median(Array.from({ length: rounds }, read)) * MILLION) / text.length);
    }),
  ]);
  const heading = ['Text', ...LENGTHS.map((length) => `${length >> 10} KiB`)];
  printTable('`parse` in Node, ns a character', [heading, ...rows]);
}
