/** A scene's words and buttons. Without a scene, the page's own status shows in their place. */

import type { Scene } from '../model/scene.js';
import { html, setAttributes, setText } from './dom.js';

const MOST_ACTIONS = 3;
const LONG_TEXT = 220;

export class MessageView {
  private scene: Scene | undefined;
  private readonly heading = html('strong');
  private readonly text = html('p');
  private readonly conclusion = html('p', { class: 'conclusion' });
  private readonly slider = html('input', { type: 'range', min: 0, 'aria-label': 'Step' });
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
    const end = scene?.step ? text.lastIndexOf('. So ') + 2 : 0;
    setText(this.text, end > 1 ? text.slice(0, end) : text);
    setText(this.conclusion, end > 1 ? text.slice(end) : '');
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
