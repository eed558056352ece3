/** The rules that sit on cells, in one shape for naming and editing them all. */

import type { Rules } from '../../index.js';
import type { RuleForm } from '../../rule-forms.js';
import { isCage, KINDS, kindOf, RULE_FORMS } from './kinds.js';

export interface Figure {
  kind: string;
  /** Those of a head come first. */
  cells: number[];
  /** Its number, such as a sum, or how many cells its head has. */
  value?: number | undefined;
}

type Item = Record<string, unknown>;

export const settingOf = (rules: Rules, key: string): unknown => rules[key as keyof Rules];

const listed = <Value>(list: unknown) => Array.from((list ?? []) as ArrayLike<Value>);

export const haveSameCells = (a: readonly number[], b: readonly number[]) =>
  a.length === b.length && a.every((cell) => b.includes(cell));

export const hasCages = (rules: Rules) =>
  KINDS.some(({ name, rule }) => isCage(name) && settingOf(rules, rule.key));

/** Copies, which share nothing with the rules. */
export function figuresOf(rules: Rules): Figure[] {
  return RULE_FORMS.filter(({ kinds }) => kinds.length > 0).flatMap((rule) =>
    listed<Item | number>(settingOf(rules, rule.key)).map((item) => figureOf(item, rule)),
  );
}

function figureOf(item: Item | number, { kinds: [first] }: RuleForm): Figure {
  const { name = '', place, parameter } = first ?? {};
  if (typeof item === 'number') return { kind: name, cells: [item] };
  const [kind, cells] = [String(item.kind ?? name), listed<number>(item.cells)];
  const setting = parameter ? item[parameter] : undefined;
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

function itemsOf({ kind, cells, value }: Figure): unknown[] {
  const { place, parameter, rule } = kindOf(kind) ?? {};
  if (place === 'cell') return cells;
  if (place === 'headedLine') {
    return [{ [`${parameter}`]: cells.slice(0, value ?? 1), cells: cells.slice(value ?? 1) }];
  }
  const number = parameter && value !== undefined && { [parameter]: value };
  return [{ cells, ...number, ...(rule?.kinds[1] && { kind }) }];
}
