/** Where a hint says to look: at a step's clues, its houses or its cells. */

import type { Step } from '../../index.js';
import type { Arg } from '../../message.js';
import { cellName } from '../geometry.js';
import type { Scene } from '../model/scene.js';
import { figuresOf } from '../rules/figures.js';
import { isCage } from '../rules/kinds.js';
import { figureName, houseName } from '../rules/names.js';
import type { RuleSet } from '../rules/rule-set.js';
import { all, cellNames, words } from '../words.js';
import { hasLeftovers } from './lesson.js';

export interface Where {
  places: Arg;
  shown: Pick<Scene, 'houses' | 'cells' | 'areas'>;
}

/** More than these are shown and not named. */
const MOST_NAMED = 6;
const MOST_CLUES_NAMED = 3;

export function whereToLook(step: Step, ruleSet: RuleSet): Where {
  const { houses } = step;
  const areas = step.areas.filter(({ role }) => role === 'clue');
  const houseNames = houses.map((house) => houseName(ruleSet, house));
  if (hasLeftovers(step) && areas.length > 0) {
    const places = words('hint-places.with-cages', { houses: all(houseNames) });
    return { places, shown: { houses, areas } };
  }
  if (areas.length > 0 && areas.length + houses.length <= MOST_CLUES_NAMED) {
    const clueNames = areas.map((area) => clueName(area, ruleSet));
    return { places: all([...clueNames, ...houseNames]), shown: { houses, areas } };
  }
  if (areas.length === 0 && houses.length > 0 && houses.length <= MOST_NAMED) {
    return { places: all(houseNames), shown: { houses } };
  }
  const changed = [...step.place, ...step.eliminate].map(({ cell }) => cell);
  const cells = [...new Set(step.cells.length > 0 ? step.cells : changed)];
  const isMany = cells.length > MOST_NAMED;
  const places = isMany ? words('hint-places.outlined') : cellNames(cells, ruleSet.size);
  return { places, shown: { cells } };
}

/** Such as `the cage of 17 at r1c1`. A clue that is no one figure goes by its cells. */
function clueName({ rule, cells }: Step['areas'][number], ruleSet: RuleSet): Arg {
  const figures = figuresOf(ruleSet).filter(
    (it) => it.kind === rule && cells.every((cell) => it.cells.includes(cell)),
  );
  const [figure] = figures;
  if (!figure || figures.length > 1) return cellNames(cells, ruleSet.size);
  const first = isCage(figure.kind) ? Math.min(...figure.cells) : (figure.cells[0] ?? 0);
  const cell = cellName(first, ruleSet.size);
  return words('hint-places.clue', { name: figureName(figure), cell });
}
