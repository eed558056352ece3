/** The rule editor's fields, which are built when first needed. */

import type { Rules } from '../../index.js';
import type { Editor } from '../editor/editor.js';
import { adviceFor } from '../editor/editor-words.js';
import { resize, setBoxes, setRules } from '../editor/rule-edits.js';
import type { Sketch, SketchKind } from '../editor/sketch.js';
import type { Game } from '../model/game.js';
import { boxShapes, LARGEST_SIZE, range, SMALLEST_SIZE } from '../model/geometry.js';
import { SWITCHES } from '../model/rules.js';
import { html, setText } from './dom.js';
import { FIGURE_WORDS, SWITCH_WORDS } from './rule-words.js';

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
  private readonly kind = chooser(KINDS, (kind: SketchKind) => this.editor.choose(kind));
  private readonly news = html('p', { 'aria-live': 'polite' });
  private readonly size = chooser(
    range(LARGEST_SIZE - SMALLEST_SIZE + 1, SMALLEST_SIZE).map((it) => [it, `${it}×${it}`]),
    (size: number) => this.editor.apply((it) => resize(it, size), {}, { isOtherGame: true }),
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
    this.kind.setAttribute('aria-label', 'Draw');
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
