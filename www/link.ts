/** Share links. docs/page.md gives the format, and every later release must read it. */

import type { State } from './records.js';

const VERSION = '1';
const CELLS = 81;

/** Each layer is a fixed number of base-36 characters for each cell. */
const LAYERS = [
  { key: 'p', name: 'givens', width: 1 },
  { key: 'e', name: 'entries', width: 1 },
  { key: 'm', name: 'marks', width: 2 },
  { key: 's', name: 'struck', width: 2 },
  { key: 'c', name: 'colours', width: 1 },
] as const;

const KEYS = ['v', 't', ...LAYERS.map(({ key }) => key)];

export function writeFragment(state: State, withProgress: boolean): string {
  const fields = new URLSearchParams({ v: VERSION });
  for (const { key, name, width } of LAYERS) {
    if (key !== 'p' && !(withProgress && state[name].some(Boolean))) continue;
    fields.set(key, state[name].map((value) => value.toString(36).padStart(width, '0')).join(''));
  }
  if (state.title) fields.set('t', state.title);
  return `#${fields}`;
}

/** The board's state for a link of this page, or undefined for any other text. */
export function readLink(text: string): Partial<State> | undefined {
  const fragment = /^[^\s#]*#(v=\d+(?:&\S*)?)$/.exec(text.trim())?.[1];
  if (fragment === undefined) return undefined;
  const fields = new URLSearchParams(fragment);
  // Leaving out a field, such as a rule, would make it a different puzzle.
  if (fields.get('v') !== VERSION || [...fields.keys()].some((key) => !KEYS.includes(key))) {
    throw new Error('This link needs a newer version of Ninefold.');
  }
  const state = { version: 1, mode: 'play', title: fields.get('t') ?? '' };
  const layers = LAYERS.filter(({ key }) => key === 'p' || fields.has(key)).map(
    ({ key, name, width }) => [name, readLayer(fields.get(key) ?? '', name, width)],
  );
  return { ...state, ...Object.fromEntries(layers) };
}

function readLayer(text: string, name: string, width: number): number[] {
  if (text.length !== CELLS * width) {
    const found = `its ${name} have ${text.length} characters, not ${CELLS * width}`;
    throw new Error(`This link is damaged or cut short: ${found}.`);
  }
  const stray = /[^0-9a-z]/.exec(text);
  if (stray) throw new Error(`This link is damaged: its ${name} hold “${stray[0]}”.`);
  return Array.from({ length: CELLS }, (_, cell) =>
    Number.parseInt(text.slice(cell * width, (cell + 1) * width), 36),
  );
}
