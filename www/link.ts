/** Share links. docs/page.md gives the format, and every later release must read it. */

import type { State } from './records.js';
import { isClassic } from './variants.js';

/** Each layer is a fixed number of base-36 characters for each cell. */
const LAYERS = [
  { key: 'j', name: 'painted', isProgress: false },
  { key: 'p', name: 'givens', isProgress: false },
  { key: 'e', name: 'entries', isProgress: true },
  { key: 'm', name: 'marks', isProgress: true },
  { key: 's', name: 'struck', isProgress: true },
  { key: 'c', name: 'colours', isProgress: true },
] as const;

/** The fields of each version. A classic puzzle is still written as version 1. */
const KEYS = new Map([
  ['1', [...'vpemsct']],
  ['2', [...'vnrjpemsct']],
]);

const widthOf = (name: string, size: number) =>
  name === 'marks' || name === 'struck' ? (2 ** size - 1).toString(36).length : 1;

export function writeFragment(state: State, withProgress: boolean): string {
  const { size, rules } = state;
  // The rules come before the givens, so that a link cut short cannot pass for one without them.
  const fields = new URLSearchParams(
    isClassic({ grid: state.givens, rules })
      ? { v: '1' }
      : { v: '2', n: String(size), r: toBase64Url(JSON.stringify(rules)) },
  );
  for (const { key, name, isProgress } of LAYERS) {
    const layer = state[name] ?? [];
    if (key !== 'p' && (!layer.some(Boolean) || (isProgress && !withProgress))) continue;
    const width = widthOf(name, size);
    fields.set(key, layer.map((value) => value.toString(36).padStart(width, '0')).join(''));
  }
  if (state.title) fields.set('t', state.title);
  return `#${fields}`;
}

/** The board's state for a link of this page, or undefined for any other text. */
export function readLink(text: string): Partial<State> | undefined {
  const fragment = /^[^\s#]*#(v=\d+(?:&\S*)?)$/.exec(text.trim())?.[1];
  if (fragment === undefined) return undefined;
  const fields = new URLSearchParams(fragment);
  const version = fields.get('v') ?? '';
  // Leaving out a field, such as a rule, would make it a different puzzle.
  if ([...fields.keys()].some((key) => !KEYS.get(version)?.includes(key))) {
    throw new Error('This link needs a newer version of Ninefold.');
  }
  const { size, rules } = version === '1' ? { size: 9, rules: {} } : readVariant(fields);
  const mode = fields.has('j') ? 'enter' : 'play';
  const state = { version: Number(version), size, rules, mode, title: fields.get('t') ?? '' };
  const layers = LAYERS.filter(({ key }) => key === 'p' || fields.has(key)).map(({ key, name }) => [
    name,
    readLayer(fields.get(key) ?? '', name, size),
  ]);
  return { ...state, ...Object.fromEntries(layers) };
}

const damaged = (found: string) => new Error(`This link is damaged or cut short: ${found}.`);

function readVariant(fields: URLSearchParams): { size: number; rules: unknown } {
  const size = fields.get('n') ?? '';
  if (!/^[1-9]\d?$/.test(size)) throw damaged('it gives no size');
  try {
    return { size: Number(size), rules: JSON.parse(fromBase64Url(fields.get('r') ?? '')) };
  } catch {
    throw damaged('its rules cannot be read');
  }
}

function readLayer(text: string, name: string, size: number): number[] {
  const [cells, width] = [size * size, widthOf(name, size)];
  const what = name === 'painted' ? 'regions' : name;
  if (text.length !== cells * width) {
    throw damaged(`its ${what} have ${text.length} characters, not ${cells * width}`);
  }
  const stray = /[^0-9a-z]/.exec(text);
  if (stray) throw new Error(`This link is damaged: its ${what} hold “${stray[0]}”.`);
  return Array.from({ length: cells }, (_, cell) =>
    Number.parseInt(text.slice(cell * width, (cell + 1) * width), 36),
  );
}

const toBase64Url = (text: string) =>
  btoa(text).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
const fromBase64Url = (text: string) => atob(text.replaceAll('-', '+').replaceAll('_', '/'));
