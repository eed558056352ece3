/** The rule editor's fields. They take the keypad's place, and are built when first needed. */

import type { Rules } from '../index.js';
import { html, setAttributes, setText } from './dom.js';
import { type Editor, type Sketch, type SketchKind, VALUE_NAMES } from './editor.js';
import { isPair } from './figures.js';
import type { Game } from './game.js';
import { boxShapes, LARGEST_SIZE, range, SMALLEST_SIZE } from './geometry.js';
import { resize, setBoxes, setRules } from './rule-edits.js';
import { FIGURE_WORDS, SWITCH_WORDS, usualDifference } from './rule-words.js';
import { SWITCHES } from './rules.js';

/** A choice is stored in its option as JSON. */
type Choice = [value: unknown, name: string];

const [CAGE, ...OTHER_FIGURES] = Object.entries(FIGURE_WORDS).map(
  ([kind, [name]]): Choice => [kind, name],
);
const KINDS = [CAGE, ['region', 'Jigsaw region'], ...OTHER_FIGURES] as Choice[];

const DIAGONALS: Choice[] = [
  [false, 'None'],
  [true, 'Both'],
  ['main', 'Main \\'],
  ['anti', 'Anti /'],
];

const ADVICE: Partial<Record<SketchKind, string>> = {
  cage: 'Tap or drag over its cells, give the sum, then Add.',
  region: 'Tap or drag to paint the region. The last one fills itself.',
  thermo: 'Tap or drag along it from the bulb, then Add.',
  arrow: 'Tap or drag along it from the circle, then Add.',
  greater: 'Tap the larger cell, then the smaller.',
  even: 'Tap or drag over the cells.',
  odd: 'Tap or drag over the cells.',
};

const adviceFor = (kind: SketchKind) =>
  ADVICE[kind] ?? (isPair(kind) ? 'Tap its two cells.' : 'Tap or drag along it, then Add.');

const field = (name: Node | string, control: HTMLElement) => html('label', {}, name, control);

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
  private readonly kind = chooser(KINDS, (kind: SketchKind) => this.editor.choose(kind));
  private readonly value = html('input', { type: 'number', inputmode: 'numeric', min: 1 });
  private readonly valueName = html('span');
  private readonly valueField = field(this.valueName, this.value);
  private readonly news = html('p', { 'aria-live': 'polite' });
  private readonly removals = html('div', { class: 'removals' });
  private readonly size = chooser(
    range(LARGEST_SIZE - SMALLEST_SIZE + 1, SMALLEST_SIZE).map((it) => [it, `${it}×${it}`]),
    (size: number) => {
      const news = 'This is a new grid. Undo brings the last one back.';
      this.editor.apply((position) => resize(position, size), news, { isOtherGame: true });
    },
  );
  private readonly boxes = chooser([], (box: Rules['box'] | 'region') => {
    if (box === 'region') this.editor.choose(box);
    else if (this.editor.apply((it) => setBoxes(it, box)) && this.game.sketch?.kind === 'region') {
      this.editor.choose('cage');
    }
  });
  private readonly diagonals = chooser(DIAGONALS, (diagonals: Rules['diagonals']) =>
    this.change({ diagonals }),
  );
  private readonly switches = SWITCHES.map((key) => {
    const input = html('input', { type: 'checkbox' });
    input.addEventListener('change', () => this.change({ [key]: input.checked }));
    return { key, input };
  });
  private drawnSize = 0;

  constructor(
    private readonly game: Game,
    private readonly editor: Editor,
  ) {
    const add = html('button', { class: 'main' }, 'Add');
    const form = html('form', { novalidate: '' }, field('Draw', this.kind), this.valueField, add);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      editor.add();
    });
    // The focus stays in the grid, so that typing can go on after a click.
    add.addEventListener('mousedown', (event) => event.preventDefault());
    this.value.addEventListener('input', () => {
      const { value, valueAsNumber, validity } = this.value;
      editor.setValue(value || validity.badInput ? valueAsNumber : undefined);
    });
    const grid = [
      field('Size', this.size),
      field('Boxes', this.boxes),
      field('Diagonals', this.diagonals),
    ];
    const switches = this.switches.map(({ key, input }) =>
      html('label', {}, input, SWITCH_WORDS[key][0]),
    );
    this.root = html(
      'div',
      { part: 'editor', class: 'editor', role: 'group', 'aria-label': 'Rule editor' },
      form,
      this.news,
      this.removals,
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
    this.drawRemovals();
    this.drawGridRules(sketch);
  }

  private change(rules: Rules): void {
    this.editor.apply((position) => setRules(position, rules));
  }

  private drawSketch({ kind, value, news, isRefused }: Sketch): void {
    this.kind.value = JSON.stringify(kind);
    this.valueField.hidden = !VALUE_NAMES[kind];
    setText(this.valueName, VALUE_NAMES[kind] ?? '');
    const usual = { arrow: 1, whisper: usualDifference(this.game.position.size) };
    setAttributes(this.value, { placeholder: usual[kind as 'arrow'] ?? '' });
    // Rewriting what is being typed would move the caret.
    if (!Object.is(this.value.valueAsNumber, value)) this.value.value = `${value ?? ''}`;
    setText(this.news, news ?? adviceFor(kind));
    this.news.className = isRefused ? 'refused' : '';
  }

  private drawRemovals(): void {
    const names = this.editor.removals().map(({ name }) => `Remove ${name}`);
    if (names.join('') === this.removals.textContent) return;
    const buttons = names.map((name, at) => {
      const button = html('button', { type: 'button' }, name);
      button.addEventListener('click', () => this.editor.removals()[at]?.run());
      return button;
    });
    this.removals.replaceChildren(...buttons);
  }

  private drawGridRules({ kind }: Sketch): void {
    const { size, rules, painted } = this.game.position;
    const shapes = boxShapes(size);
    if (size !== this.drawnSize) {
      const named = shapes.map((shape): Choice => [shape, shape.join('×')]);
      setChoices(this.boxes, [...named, ['region', 'Jigsaw'], [false, 'None']]);
      this.drawnSize = size;
    }
    const isJigsaw = rules.regions || painted.some(Boolean) || kind === 'region';
    this.size.value = `${size}`;
    this.boxes.value = JSON.stringify(isJigsaw ? 'region' : (rules.box ?? shapes[0]));
    this.diagonals.value = JSON.stringify(rules.diagonals ?? false);
    for (const { key, input } of this.switches) input.checked = Boolean(rules[key]);
  }
}
