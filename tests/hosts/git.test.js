import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { TARGET } from '../../scripts/build/wasm.js';
import { ROOT } from '../../scripts/toolchain/shell.js';
import { createProject, REPORT } from './project.js';

test('the package builds itself when installed from a git URL', async () => {
  const { path, run, node } = createProject();

  // A repository of the working tree, so that the test sees changes not yet committed.
  const repository = path('../repository');
  const listing = await run('git', ['ls-files', '-coz', '--exclude-standard'], { cwd: ROOT });
  for (const file of listing.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  }
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '-m', 'Snapshot']]) {
    await run('git', [...author, ...args], { cwd: repository });
  }

  // Cargo gets a copy of what is compiled, dated ahead of the clone, which saves minutes.
  const env = { CARGO_TARGET_DIR: path('../target') };
  const [copy, later] = [path('../target/wasm'), new Date(Date.now() + 3_600_000)];
  cpSync(join(TARGET, 'wasm'), copy, { recursive: true });
  for (const file of readdirSync(copy, { recursive: true })) {
    utimesSync(join(copy, file), later, later);
  }

  await run('npm', ['install', '--prefer-offline', `git+${pathToFileURL(repository)}`], {
    env,
    timeout: 600_000,
  });
  assert.deepEqual(JSON.parse(await node(['src/index.js'])), REPORT);
});
