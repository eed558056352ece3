/** Builds elements. Text goes in as text, never as markup. */

type Attributes = Record<string, string | number>;

function fill<Built extends Element>(
  node: Built,
  attributes: Attributes,
  content: (Node | string)[],
) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...content);
  return node;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...content: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, content);
}

export function svg(
  tag: string,
  attributes: Attributes = {},
  ...content: (Node | string)[]
): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, content);
}

/** Writing the same value again would make a screen reader repeat it. */
export function setAttributes(node: Element, values: Record<string, string | number | boolean>) {
  for (const [name, value] of Object.entries(values)) {
    if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

/** A CSP that forbids the `style` attribute still allows this. */
export function setVariables(node: HTMLElement, values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values))
    node.style.setProperty(`--${name}`, `${value}`);
}

export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}
