/** The rules that sit on cells, in one shape for drawing, naming and editing them all. */

import type { Rules } from '../../index.js';

export const PAIR_KINDS = ['white', 'black', 'x', 'v', 'greater'] as const;

export type PairKind = (typeof PAIR_KINDS)[number];
type LineKind = 'thermo' | 'arrow' | 'whisper' | 'renban' | 'palindrome';

export type FigureKind = 'cage' | LineKind | PairKind | 'even' | 'odd';

export interface Figure {
  kind: FigureKind;
  /** An arrow's start with its circle. */
  cells: number[];
  /** A cage's sum, a whisper's difference, or the number of cells in an arrow's circle. */
  value?: number | undefined;
}

export const isPair = (kind: string): kind is PairKind => PAIR_KINDS.includes(kind as PairKind);

export const haveSameCells = (a: readonly number[], b: readonly number[]) =>
  a.length === b.length && a.every((cell) => b.includes(cell));

/** Copies, which share nothing with the rules. */
export function figuresOf(rules: Rules): Figure[] {
  const figure = (kind: FigureKind, cells: ArrayLike<number>, value?: number): Figure => ({
    kind,
    cells: Array.from(cells),
    value: value ?? undefined,
  });
  const each = <Item>(list: Item[] | undefined, read: (item: Item) => Figure) =>
    Array.from(list ?? [], read);
  return [
    each(rules.cages, ({ cells, sum }) => figure('cage', cells, sum)),
    each(rules.thermos, ({ cells }) => figure('thermo', cells)),
    each(rules.arrows, ({ circle, cells }) =>
      figure('arrow', Array.from(circle).concat(Array.from(cells)), circle.length),
    ),
    each(rules.whispers, ({ cells, difference }) => figure('whisper', cells, difference)),
    each(rules.renbans, ({ cells }) => figure('renban', cells)),
    each(rules.palindromes, ({ cells }) => figure('palindrome', cells)),
    each(rules.pairs, ({ cells, kind }) => figure(kind, cells)),
    each(rules.even, (cell) => figure('even', [cell])),
    each(rules.odd, (cell) => figure('odd', [cell])),
  ].flat();
}

/** The lists of `Rules` that hold these figures. */
export function listsOf(figures: readonly Figure[]): Rules {
  const lists: Record<string, unknown[]> = {};
  for (const figure of figures) {
    const [key, items] = entryOf(figure);
    lists[key] ??= [];
    lists[key].push(...items);
  }
  return lists;
}

function entryOf({ kind, cells, value }: Figure): [key: string, items: unknown[]] {
  if (kind === 'even' || kind === 'odd') return [kind, cells];
  if (isPair(kind)) return ['pairs', [{ cells, kind }]];
  if (kind === 'arrow') {
    return ['arrows', [{ circle: cells.slice(0, value ?? 1), cells: cells.slice(value ?? 1) }]];
  }
  const number = value === undefined ? {} : { [kind === 'cage' ? 'sum' : 'difference']: value };
  return [`${kind}s`, [{ cells, ...number }]];
}
