/** The rules in force, in words, each beside a sample of how it is drawn. */

import { _internal } from '../../index.js';
import { SMALLEST_SIZE } from '../geometry.js';
import { hasClues, type Position } from '../model/position.js';
import { listsOf } from '../rules/figures.js';
import { isInCell } from '../rules/kinds.js';
import { isClassic } from '../rules/rule-set.js';
import { say } from '../words.js';
import { html, svg } from './dom.js';
import { paint } from './painter.js';
import { sentencesOf } from './rule-sentences.js';

export class RuleList {
  private readonly list = html('ul');
  readonly root = html(
    'details',
    { part: 'rules', open: '' },
    html('summary', {}, say('rules')),
    this.list,
  );
  private drawn: unknown[] = [];

  draw(position: Position): void {
    const inputs = [position.size, position.rules, position.painted.join(), hasClues(position)];
    if (inputs.every((input, at) => input === this.drawn[at])) return;
    this.drawn = inputs;
    this.root.hidden = isClassic(position) && !hasClues(position);
    this.list.replaceChildren(
      ...(this.root.hidden ? [] : sentencesOf(position)).map(({ name, text, kind }) =>
        html(
          'li',
          {},
          html('span', {}, html('b', {}, say('rules-term', { name })), text),
          kind ? sample(kind) : '',
        ),
      ),
    );
  }
}

function sample(kind: string): SVGElement {
  const cells = isInCell(kind) ? [0] : [0, 1];
  const rules = { box: false as const, ...listsOf([{ kind, cells }]) };
  const art = _internal.shapes({ size: SMALLEST_SIZE, rules }).map(paint);
  const viewBox = cells.length > 1 ? '0 0 2 1' : '-0.5 0 2 1';
  return svg('svg', { class: 'sample', viewBox, 'aria-hidden': 'true' }, ...art);
}
