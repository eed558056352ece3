/** Share links. docs/page.md gives the format, and every later release must read it. */

import { _internal } from 'ninefold';
import { isClassic } from '../puzzles.js';
import { Refusal } from '../ui/error-words.js';
import { say } from '../ui/words.js';
import { type LayerName, PUZZLE_LAYERS, type State } from './states.js';

interface Field {
  key: string;
  name: LayerName;
  /** The id of what a message calls it. */
  noun: string;
  /** The first version that has it. */
  since: number;
  /** Whether a cell holds a set of digits, and not one number. */
  isSet?: true;
}

/** Each layer is a fixed number of base-36 characters for each cell. */
const LAYERS: Field[] = [
  { key: 'j', name: 'painted', noun: 'link-part.regions', since: 2 },
  { key: 'q', name: 'clues', noun: 'link-part.clues', since: 3, isSet: true },
  { key: 'p', name: 'givens', noun: 'link-part.givens', since: 1 },
  { key: 'e', name: 'entries', noun: 'link-part.digits', since: 1 },
  { key: 'o', name: 'solution', noun: 'link-part.digits', since: 3 },
  { key: 'm', name: 'marks', noun: 'link-part.notes', since: 1, isSet: true },
  { key: 's', name: 'struck', noun: 'link-part.notes', since: 1, isSet: true },
  { key: 'k', name: 'corners', noun: 'link-part.notes', since: 3, isSet: true },
  { key: 'f', name: 'complete', noun: 'link-part.notes', since: 3 },
  { key: 'h', name: 'cleared', noun: 'link-part.notes', since: 3, isSet: true },
  { key: 'g', name: 'clearedCorners', noun: 'link-part.notes', since: 3, isSet: true },
  { key: 'c', name: 'colours', noun: 'link-part.colours', since: 1 },
];

const NEWEST_VERSION = 3;

type Variant = Pick<State, 'size' | 'rules'>;

const widthOf = ({ isSet }: Field, variant: Variant) =>
  isSet ? (2 ** _internal.grids.digitCount(variant) - 1).toString(36).length : 1;

/** In the oldest version that can hold it. */
export function writeFragment(state: State, withProgress: boolean): string {
  const { size, rules } = state;
  const layers = LAYERS.filter(({ name }) => {
    const isWanted = withProgress || (PUZZLE_LAYERS as readonly string[]).includes(name);
    return name === 'givens' || (isWanted && state[name]?.some(Boolean));
  });
  const least = isClassic({ grid: state.givens, rules }) ? 1 : rules.grids ? 3 : 2;
  const version = Math.max(least, ...layers.map(({ since }) => since));
  // The rules come before the givens, so that a link cut short cannot pass for one without them.
  const variant = version > 1 && { n: String(size), r: toBase64Url(JSON.stringify(rules)) };
  const fields = new URLSearchParams({ v: String(version), ...variant });
  for (const layer of layers) {
    const write = (value: number) => value.toString(36).padStart(widthOf(layer, state), '0');
    fields.set(layer.key, (state[layer.name] ?? []).map(write).join(''));
  }
  if (state.title) fields.set('t', state.title);
  return `#${fields}`;
}

export const needsNewerPage = (fragment: string) =>
  Number(/^#v=(\d+)/.exec(fragment)?.[1]) > NEWEST_VERSION;

/** The board's state for a link of this page, or undefined for any other text. */
export function readLink(text: string): Partial<State> | undefined {
  // Sites add their tracking after an `&`, or after a `?` that no field of ours holds.
  const fragment = /^[^\s#]*#(v=\d+(?:&[^\s?]*)?)(?:\?\S*)?$/.exec(text.trim())?.[1];
  if (fragment === undefined) return undefined;
  const fields = new URLSearchParams(fragment);
  const version = Number(fields.get('v'));
  const layers = LAYERS.filter(({ since }) => since <= version);
  const known = [...(version > 1 ? 'vnrt' : 'vt'), ...layers.map(({ key }) => key)];
  // Leaving out a field, such as a rule, would make it a different puzzle. Ours have one letter.
  const isUnknown = (key: string) => key.length === 1 && !known.includes(key);
  if (version > NEWEST_VERSION || [...fields.keys()].some(isUnknown)) {
    throw new Refusal(say('newer-link'));
  }
  const { size, rules } = version === 1 ? { size: 9, rules: {} } : readVariant(fields);
  const mode = fields.has('j') ? 'enter' : 'play';
  const state = { version, size, rules, mode, title: fields.get('t') ?? '' };
  const present = layers.filter(({ key }) => key === 'p' || fields.has(key));
  const read = present.map((it) => [it.name, readLayer(fields.get(it.key) ?? '', it, state)]);
  return { ...state, ...Object.fromEntries(read) };
}

function readVariant(fields: URLSearchParams): Variant {
  const size = fields.get('n') ?? '';
  if (!/^[1-9]\d?$/.test(size)) throw new Refusal(say('bad-link.size'));
  try {
    const rules = JSON.parse(fromBase64Url(fields.get('r') ?? ''));
    if (rules !== null) return { size: Number(size), rules };
  } catch {}
  throw new Refusal(say('bad-link.rules'));
}

function readLayer(text: string, layer: Field, variant: Variant): number[] {
  const [cells, width, part] = [variant.size ** 2, widthOf(layer, variant), say(layer.noun)];
  if (text.length !== cells * width) {
    throw new Refusal(
      say('bad-link.length', { part, count: text.length, expected: cells * width }),
    );
  }
  const stray = /[^0-9a-z]/.exec(text);
  if (stray) throw new Refusal(say('bad-link.character', { part, character: stray[0] }));
  return Array.from({ length: cells }, (_, cell) =>
    Number.parseInt(text.slice(cell * width, (cell + 1) * width), 36),
  );
}

/** A rule's name may be in any script, so the text goes by way of UTF-8. */
function toBase64Url(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): string {
  const bytes = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}
