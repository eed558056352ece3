/** Paints the engine's shapes as SVG. */

import type { Colour, Geometry, Paint, Shape } from '../../shapes.js';
import { svg } from './dom.js';

const PATTERNS = {
  round: {},
  square: { 'stroke-linecap': 'square' },
  dashed: { 'stroke-linecap': 'butt', 'stroke-dasharray': '0.09 0.06' },
  dotted: { 'stroke-dasharray': '0 0.09' },
};

export function paint({ role, form, fill, stroke }: Shape): SVGElement {
  const line = stroke && { 'stroke-width': stroke.width, ...PATTERNS[stroke.pattern] };
  const node = trace(form, { class: role, ...line });
  // Unlike attributes, these follow the theme's variables.
  if (fill) node.style.fill = mixed(fill);
  if (stroke) node.style.stroke = mixed(stroke.paint);
  return node;
}

export function trace(form: Geometry, attributes: Record<string, string | number>): SVGElement {
  if ('disc' in form) {
    const [[cx, cy], r] = form.disc;
    return svg('circle', { ...attributes, cx, cy, r });
  }
  if ('text' in form) {
    const [[x, y], text, height, anchor] = form.text;
    // Set large and scaled down, because a browser's least font size would blow up a quarter pixel.
    const type = { transform: `translate(${x} ${y}) scale(.01)`, 'font-size': height * 100 };
    const baseline = anchor === 'middle' ? 'central' : 'auto';
    return svg(
      'text',
      { ...attributes, ...type, 'text-anchor': anchor, 'dominant-baseline': baseline },
      text,
    );
  }
  const [runs, end] = 'loops' in form ? [form.loops, 'z'] : [form.lines, 'h0'];
  return svg('path', { ...attributes, d: runs.map((run) => `M${run.join(' ')}${end}`).join('') });
}

function mixed([colour, percent, other]: Paint): string {
  if (percent === 100) return css(colour);
  return `color-mix(in srgb, ${css(colour)} ${percent}%, ${css(other)})`;
}

function css(colour: Colour): string {
  if (colour === 'transparent') return colour;
  if (typeof colour === 'string') return `var(--_${colour === 'wall' ? 'box-line' : colour})`;
  return 'hue' in colour
    ? `hsl(${colour.hue} 70% 55%)`
    : `#${colour.rgb.toString(16).padStart(6, '0')}`;
}
