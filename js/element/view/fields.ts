/** The rule editor's labelled fields and drop-down lists. */

import { html } from './dom.js';

/** A choice is stored in its option as JSON. */
export type Choice = [value: unknown, name: string];

export const field = (name: string, control: HTMLElement) => html('label', {}, name, control);

export const optionsFor = (choices: Choice[]) =>
  choices.map(([value, name]) => html('option', { value: JSON.stringify(value) }, name));

export function chooser<Value>(options: Node[], choose: (value: Value) => void): HTMLSelectElement {
  const select = html('select', {}, ...options);
  select.addEventListener('change', () => choose(JSON.parse(select.value)));
  return select;
}
