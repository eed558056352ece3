import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { publint } from 'publint';
import { ROOT } from '../../scripts/toolchain/shell.js';
import { projectWithTarball, TOOLS } from './project.js';

const { path, node, tarball } = await projectWithTarball();

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const tsc = (flags, ...rest) => node([TSC, '--noEmit', '--strict', ...flags.split(' '), ...rest]);

test('publint has nothing to say', async () => {
  const { buffer } = new Uint8Array(readFileSync(tarball));
  assert.deepEqual(
    (await publint({ pack: { tarball: buffer }, level: 'suggestion' })).messages,
    [],
  );
});

test('the types are right for every way of resolving them', async () => {
  const attw = join(TOOLS, '@arethetypeswrong/cli/dist/index.js');
  assert.match(await node([attw, tarball, '--no-definitely-typed']), /No problems found/);
});

test('the types are exact, and need neither the DOM’s nor Node’s', async () => {
  cpSync(path('types/usage.ts'), path('types/usage.cts'));
  await tsc('--lib es2021 --module node16', 'types/usage.ts', 'types/usage.cts');
  await tsc('--lib es2021 --module preserve --exactOptionalPropertyTypes', 'types/usage.ts');
});

test('the types accept the hosts’ own workers and signals', async () => {
  const nodeTypes = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
  await tsc('--lib es2022,dom --module node16 --skipLibCheck', ...nodeTypes, 'types/workers.ts');
});

test('the package has no dependency and no script that runs on installing', () => {
  const manifest = JSON.parse(readFileSync(path('node_modules/ninefold/package.json'), 'utf8'));
  assert.equal(manifest.dependencies, undefined);
  assert.deepEqual(
    Object.keys(manifest.scripts).filter((name) => name.endsWith('install')),
    [],
  );
});

test('the links of the README and the manual work in the installed package', () => {
  const installed = path('node_modules/ninefold');
  const manual = readdirSync(join(installed, 'docs')).filter((name) => name.endsWith('.md'));
  for (const page of ['README.md', ...manual.map((name) => `docs/${name}`)]) {
    const links = readFileSync(join(installed, page), 'utf8').matchAll(
      /\]\((?!https?:|#)([^)#]+)/g,
    );
    for (const [, target] of links) {
      assert.ok(existsSync(join(installed, page, '..', target)), `${page}: ${target}`);
    }
  }
});
