/** The rules in force, in words, each beside a sample of how it is drawn. */

import type { FigureKind } from '../model/figures.js';
import { hasClues, type Position } from '../model/position.js';
import { isClassic } from '../model/rules.js';
import { html, svg } from './dom.js';
import { figureArt } from './figure-art.js';
import { sentencesOf } from './rule-words.js';

export class RuleList {
  private readonly list = html('ul');
  readonly root = html(
    'details',
    { part: 'rules', open: '' },
    html('summary', {}, 'Rules'),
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
          html('span', {}, html('b', {}, `${name}: `), text),
          kind ? sample(kind) : '',
        ),
      ),
    );
  }
}

function sample(kind: FigureKind): SVGElement {
  const cells = kind === 'even' || kind === 'odd' ? [0] : [0, 1];
  const art = figureArt([{ kind, cells, value: kind === 'arrow' ? 1 : undefined }], 2);
  const viewBox = cells.length > 1 ? '0 0 2 1' : '-0.5 0 2 1';
  return svg('svg', { class: 'sample', viewBox, 'aria-hidden': 'true' }, ...art);
}
