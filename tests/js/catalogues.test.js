// The catalogues against the source that names their messages.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FluentResource } from '@fluent/bundle';
import { ROOT } from '../../scripts/toolchain/shell.js';

function readAll(folder, ending) {
  const names = readdirSync(join(ROOT, folder), { recursive: true });
  const files = names.filter((name) => name.endsWith(ending));
  return files.map((name) => readFileSync(join(ROOT, folder, name), 'utf8')).join('\n');
}

const CATALOGUE = readAll('locales/en', '.ftl');
const MESSAGES = new FluentResource(CATALOGUE).body;
const RUST = readAll('src', '.rs').replace(/^\s*\/\/.*/gm, '');
const SCRIPTS = readAll('js', '.ts') + readAll('www', '.ts');

const PATTERNS = new Map(
  MESSAGES.flatMap(({ id, value, attributes }) => [
    ...(value === null ? [] : [[id, value]]),
    ...Object.entries(attributes).map(([name, pattern]) => [`${id}.${name}`, pattern]),
  ]),
);

const variablesOf = (id) =>
  [...JSON.stringify(PATTERNS.get(id)).matchAll(/"var","name":"(.*?)"/g)].map((match) => match[1]);

test('every message can be read, and has an id of its own', () => {
  const written = [...CATALOGUE.matchAll(/^([a-z][\w-]*) *=/gim)].map((match) => match[1]);
  assert.deepEqual(
    MESSAGES.map(({ id }) => id),
    written,
  );
  assert.deepEqual(
    written.filter((id, at) => written.indexOf(id) !== at),
    [],
  );
});

test('the engine gives each message that it names the arguments that it needs', () => {
  const macro = /\b(?:message|lesson|bad_text|unsupported|say)!\(\s*(?:\w+,\s*)?"([^"]+)"([^;]*)/g;
  const calls = [...RUST.matchAll(macro)];
  assert.ok(calls.length > 100);
  for (const [, id, rest] of calls) {
    assert.ok(PATTERNS.has(id), id);
    for (const name of variablesOf(id))
      assert.match(rest, RegExp(`,\\s*${name}\\b`), `${id}: ${name}`);
  }
});

test('every message that a script names is in a catalogue', () => {
  const named = [...SCRIPTS.matchAll(/\b(?:say|words)\(\s*'([a-z][\w.-]*)'/g)].map((it) => it[1]);
  assert.ok(named.length > 20);
  assert.deepEqual(
    named.filter((id) => !PATTERNS.has(id)),
    [],
  );
});

test('no message is left that the source does not name', () => {
  const source = RUST + SCRIPTS;
  const families = [...source.matchAll(/["`]([a-z-]+-)\$?\{/g)].map((match) => match[1]);
  const isNamed = (id) =>
    RegExp(`["'\`]${id}["'.]`).test(source) || families.some((start) => id.startsWith(start));
  assert.deepEqual(
    MESSAGES.map(({ id }) => id).filter((id) => !isNamed(id)),
    [],
  );
});

test('the element carries every message that the engine’s steps are made of', async () => {
  const { _words } = await import('ninefold/element');
  const source = readAll('src/logic', '.rs') + readAll('src/rules', 'names.rs');
  const errors = new FluentResource(readAll('locales/en', 'errors.ftl')).body.map(({ id }) => id);
  const ids = [...source.matchAll(/"([a-z]+-[\w.-]+)"/g)].map((match) => match[1]);
  const said = ids.filter((id) => PATTERNS.has(id) && !errors.includes(id.split('.')[0]));
  assert.ok(said.length > 50);
  assert.deepEqual(
    said.filter((id) => !_words.has(id)),
    [],
  );
});
