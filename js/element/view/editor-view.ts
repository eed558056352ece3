/** The rule editor's fields, which are built when first needed. */

import type { Rules } from '../../index.js';
import type { Editor } from '../editor/editor.js';
import { adviceFor } from '../editor/editor-words.js';
import { resize, setBoxes, setRules } from '../editor/rule-edits.js';
import { boxShapes, LARGEST_SIZE, range, SMALLEST_SIZE } from '../geometry.js';
import type { Game } from '../model/game.js';
import type { Sketch, SketchKind } from '../model/sketch.js';
import { settingOf } from '../rules/figures.js';
import { FIRST_KIND, KINDS, SWITCHES } from '../rules/kinds.js';
import { say } from '../words.js';
import { html, setText } from './dom.js';

/** A choice is stored in its option as JSON. */
type Choice = [value: unknown, name: string];

function toolChoices(): Choice[] {
  const choices = KINDS.map(({ name }): Choice => [name, say(`rule-${name}`)]);
  choices.splice(1, 0, ['region', say('editor-region-tool')]);
  return choices;
}

const field = (name: string, control: HTMLElement) => html('label', {}, name, control);

function setChoices(select: HTMLSelectElement, choices: Choice[]): void {
  select.replaceChildren(
    ...choices.map(([value, name]) => html('option', { value: JSON.stringify(value) }, name)),
  );
}

function chooser<Value>(choices: Choice[], choose: (value: Value) => void): HTMLSelectElement {
  const select = html('select');
  setChoices(select, choices);
  select.addEventListener('change', () => choose(JSON.parse(select.value)));
  return select;
}

export class EditorView {
  readonly root: HTMLElement;
  private readonly kind = chooser(toolChoices(), (kind: SketchKind) => this.editor.choose(kind));
  private readonly news = html('p', { 'aria-live': 'polite' });
  private readonly size = chooser(
    range(LARGEST_SIZE - SMALLEST_SIZE + 1, SMALLEST_SIZE).map((it) => [it, `${it}×${it}`]),
    (size: number) => this.editor.apply((it) => resize(it, size), {}, { isOtherGame: true }),
  );
  private readonly boxes = chooser([], (box: Rules['box'] | 'region') => {
    if (box === 'region') this.editor.choose(box);
    else if (this.editor.apply((it) => setBoxes(it, box)) && this.game.sketch?.kind === 'region') {
      this.editor.choose(FIRST_KIND);
    }
  });
  private readonly choices = SWITCHES.filter((rule) => rule.choices?.[0]).map(
    ({ key, name, choices }) => {
      const values = [false, true, ...(choices ?? [])];
      const named = values.map((value): Choice => [value, say(`rule-${name}.choice-${value}`)]);
      return { key, name, select: chooser(named, (value) => this.change({ [key]: value })) };
    },
  );
  private readonly switches = SWITCHES.filter((rule) => !rule.choices?.[0]).map(({ key, name }) => {
    const input = html('input', { type: 'checkbox' });
    input.addEventListener('change', () => this.change({ [key]: input.checked }));
    return { key, name, input };
  });
  private drawnSize = 0;

  constructor(
    private readonly game: Game,
    private readonly editor: Editor,
  ) {
    this.kind.setAttribute('aria-label', say('editor.draw'));
    const grid = [
      field(say('editor.size'), this.size),
      field(say('rule-box'), this.boxes),
      ...this.choices.map(({ name, select }) => field(say(`rule-${name}.choice`), select)),
    ];
    const switches = this.switches.map(({ name, input }) =>
      html('label', {}, input, say(`rule-${name}`)),
    );
    this.root = html(
      'div',
      { part: 'editor', class: 'editor', role: 'group', 'aria-label': say('editor') },
      html('div', { class: 'drawing' }, this.kind, this.news),
      html('div', { class: 'fields' }, ...grid),
      html('div', { class: 'switches' }, ...switches),
    );
    // These are no edits of the board, whose own events have such names.
    this.root.addEventListener('input', (event) => event.stopPropagation());
  }

  draw(): void {
    const { sketch } = this.game;
    this.root.hidden = !sketch;
    if (!sketch) return;
    this.drawSketch(sketch);
    this.drawGridRules(sketch);
  }

  private change(rules: Rules): void {
    this.editor.apply((position) => setRules(position, rules));
  }

  private drawSketch(sketch: Sketch): void {
    this.kind.value = JSON.stringify(sketch.kind);
    setText(this.news, sketch.news ?? adviceFor(sketch, this.game.position));
    this.news.className = sketch.isRefused ? 'refused' : '';
  }

  private drawGridRules({ kind }: Sketch): void {
    const { size, rules, painted } = this.game.position;
    const shapes = boxShapes(size);
    if (size !== this.drawnSize) {
      const named = shapes.map((shape): Choice => [shape, shape.join('×')]);
      setChoices(this.boxes, [
        ...named,
        ['region', say('rule-region')],
        [false, say('editor.no-boxes')],
      ]);
      this.drawnSize = size;
    }
    const isJigsaw = rules.regions || painted.some(Boolean) || kind === 'region';
    this.size.value = `${size}`;
    this.boxes.value = JSON.stringify(isJigsaw ? 'region' : (rules.box ?? shapes[0]));
    for (const { key, select } of this.choices)
      select.value = JSON.stringify(settingOf(rules, key) ?? false);
    for (const { key, input } of this.switches) input.checked = Boolean(settingOf(rules, key));
  }
}
