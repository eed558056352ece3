/** The rules that sit on cells, in one shape for naming and editing them all. */

import type { RuleSet } from '../../grids.js';
import type { Rules } from '../../index.js';
import type { RuleForm } from '../../rule-forms.js';
import { areAkin, isOutside, kindOf, RULE_FORMS } from './kinds.js';
import { cellsFrom, headingOf, type Post } from './outside.js';

export interface Figure {
  kind: string;
  /** Those of a head come first. From a clue beside the grid, they run inward. */
  cells: number[];
  /** Its number, such as a sum, or how many cells its head has. */
  value?: number | undefined;
  /** Those written on a corner. */
  digits?: number[] | undefined;
  /** Where a clue beside the grid stands. */
  post?: Post | undefined;
}

type Item = Record<string, unknown>;

export const settingOf = (rules: Rules, key: string): unknown => rules[key as keyof Rules];

export const listed = <Value>(list: unknown) => Array.from((list ?? []) as ArrayLike<Value>);

export const haveSameCells = (a: readonly number[], b: readonly number[]) =>
  a.length === b.length && a.every((cell) => b.includes(cell));

const wayOf = ({ post }: Figure) => post && headingOf(post).join();

/** Whether one would take the place of the other. */
export const isLike = (a: Figure, b: Figure) =>
  areAkin(a.kind, b.kind) && haveSameCells(a.cells, b.cells) && wayOf(a) === wayOf(b);

/** Copies, which share nothing with the rules. */
export function figuresOf({ size, rules }: RuleSet): Figure[] {
  return RULE_FORMS.filter(({ kinds }) => kinds.length > 0).flatMap((rule) =>
    listed<Item | number>(settingOf(rules, rule.key)).map((item) => figureOf(item, rule, size)),
  );
}

function figureOf(item: Item | number, { kinds: [first] }: RuleForm, size: number): Figure {
  const { name = '', place, parameter } = first ?? {};
  if (typeof item === 'number') return { kind: name, cells: [item] };
  const [kind, cells] = [String(item.kind ?? name), listed<number>(item.cells)];
  if (place === 'corner') return { kind, cells, digits: listed(item.digits) };
  const setting = parameter ? item[parameter] : undefined;
  if (isOutside(kind)) {
    const { side, index, direction } = item as unknown as Post;
    const post = { side, index, ...(direction && { direction }) };
    return { kind, cells: cellsFrom(post, size), value: setting as number, post };
  }
  if (place !== 'headedLine') return { kind, cells, value: (setting as number) ?? undefined };
  return { kind, cells: [...listed<number>(setting), ...cells], value: listed(setting).length };
}

/** The lists of `Rules` that hold these figures. */
export function listsOf(figures: readonly Figure[]): Rules {
  const lists: Record<string, unknown[]> = {};
  for (const figure of figures) {
    const key = kindOf(figure.kind)?.rule.key ?? '';
    lists[key] ??= [];
    lists[key].push(...itemsOf(figure));
  }
  return lists;
}

function itemsOf({ kind, cells, value, digits, post }: Figure): unknown[] {
  const { place, parameter, rule } = kindOf(kind) ?? {};
  if (place === 'cell') return cells;
  if (place === 'corner') return [{ cells, digits }];
  if (place === 'headedLine') {
    return [{ [`${parameter}`]: cells.slice(0, value ?? 1), cells: cells.slice(value ?? 1) }];
  }
  const number = parameter && value !== undefined && { [parameter]: value };
  return [{ ...(post ?? { cells }), ...number, ...(rule?.kinds[1] && { kind }) }];
}
