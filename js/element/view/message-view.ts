/** A scene's words and buttons. Without a scene, the page's own status shows in their place. */

import type { Scene } from '../model/scene.js';
import { say } from '../words.js';
import { html, setAttributes, setText } from './dom.js';

const MOST_ACTIONS = 3;
const LONG_TEXT = 220;

/** Where a step's conclusion starts, if other sentences come before it. */
function conclusionIn(text: string): number | undefined {
  const stop = say('step-conclusion.after');
  const at = text.lastIndexOf(stop + say('step-conclusion.start'));
  return at < 0 ? undefined : at + stop.length;
}

export class MessageView {
  private scene: Scene | undefined;
  private readonly heading = html('strong');
  private readonly text = html('p');
  private readonly conclusion = html('p', { class: 'conclusion' });
  private readonly slider = html('input', {
    type: 'range',
    min: 0,
    'aria-label': say('walk-slider'),
  });
  // The same buttons serve every scene, so that the focus stays on Next from step to step.
  private readonly buttons = Array.from({ length: MOST_ACTIONS }, () =>
    html('button', { type: 'button' }),
  );
  private readonly card = html(
    'div',
    { part: 'message' },
    html('div', { class: 'actions' }, ...this.buttons, this.slider),
    html(
      'div',
      { class: 'words', 'aria-live': 'polite', 'aria-atomic': 'true' },
      this.heading,
      this.text,
      this.conclusion,
    ),
  );
  private readonly status = html('slot', { name: 'status', part: 'status' });
  readonly root = html('div', { class: 'notes', part: 'notes' }, this.card, this.status);

  constructor() {
    for (const [index, button] of this.buttons.entries()) {
      button.addEventListener('click', () => this.scene?.actions?.[index]?.run?.());
    }
    this.slider.addEventListener('input', () => this.scene?.walk?.go(this.slider.valueAsNumber));
  }

  draw(scene: Scene | undefined): void {
    if (scene !== this.scene) this.text.scrollTop = 0;
    this.scene = scene;
    this.card.className = scene ? `card ${scene.walk ? 'walk' : ''}` : '';
    // A chain's text can run to pages, and then it scrolls by itself and takes the focus.
    if ((scene?.text.length ?? 0) > LONG_TEXT) this.text.tabIndex = 0;
    else this.text.removeAttribute('tabindex');
    this.status.hidden = Boolean(scene);
    setText(this.heading, scene?.heading ?? '');
    const text = scene?.text ?? '';
    // A step's last sentence is its conclusion, which stays in view however long the reasons are.
    const end = scene?.step ? conclusionIn(text) : undefined;
    setText(this.text, text.slice(0, end));
    setText(this.conclusion, end ? text.slice(end) : '');
    for (const [index, button] of this.buttons.entries()) {
      const action = scene?.actions?.[index];
      button.hidden = !action;
      setText(button, action?.sign ?? action?.label ?? '');
      button.toggleAttribute('data-repeats', Boolean(scene?.walk && !action?.sign));
      setAttributes(button, {
        class: action?.isMain ? 'main' : action?.sign ? 'close' : '',
        'aria-label': action?.label ?? '',
        'aria-disabled': !action?.run,
      });
    }
    this.slider.hidden = !scene?.walk;
    this.slider.max = String(scene?.walk?.last ?? 0);
    this.slider.value = String(scene?.walk?.index ?? 0);
  }
}
