/** The options of `alternatives`, which are not drawn, in words. */

import type { Rules } from '../../../index.js';
import type { Arg } from '../../../message.js';
import { cellName, symbolOf } from '../../geometry.js';
import { figuresOf, listed, settingOf } from '../../rules/figures.js';
import { WRITTEN } from '../../rules/kinds.js';
import { figureName } from '../../rules/names.js';
import { words } from '../../words.js';

/** Nobody would read a choice among more clues than this. */
const MOST_CLUES = 16;

interface Item {
  cells?: number[];
  groups?: number[][];
  digits?: number[];
}

/** The options one after another, unless they are too many. */
export function optionsInWords(options: readonly Rules[], size: number): Arg | undefined {
  const clues = options.map((rules) => cluesOf(rules, size));
  if (clues.flat().length > MOST_CLUES) return undefined;
  return { list: 'list-semicolons', items: clues.map((items) => ({ list: 'list-each', items })) };
}

function cluesOf(rules: Rules, size: number): Arg[] {
  const named = (cells: readonly number[], list = 'list-commas'): Arg => ({
    list,
    items: cells.map((cell) => cellName(cell, size)),
  });
  const drawn = figuresOf({ size, rules }).map((figure) => {
    const [name, { cells }] = [figureName(figure), figure];
    if (!figure.post) return words('option-clue', { name, cells: named(cells) });
    const [first = '', last = ''] = [cells[0], cells.at(-1)].map((it) => cellName(it ?? 0, size));
    return words('option-clue.outside', { name, first, last });
  });
  const written = WRITTEN.flatMap(({ key, name }) =>
    listed<Item>(settingOf(rules, key)).map(({ groups, cells = groups?.flat(), digits = [] }) => {
      const noun = words(`rule-${name}.noun`);
      if (!cells) return noun;
      if (key !== 'allowed') return words('option-clue', { name: noun, cells: named(cells) });
      const any = { list: 'list-any', items: digits.map(symbolOf) };
      return words('option-digit', { count: cells.length, cells: named(cells), digits: any });
    }),
  );
  return [...drawn, ...written];
}
