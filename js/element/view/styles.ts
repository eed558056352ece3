/** Gives a shadow root the board's style sheet. */

import boardCss from './board.css';
import controlsCss from './controls.css';
import { html } from './dom.js';
import lessonCss from './grid/lesson.css';
import messageCss from './message/message.css';
import rulesCss from './rules.css';

const css = controlsCss + messageCss + boardCss + rulesCss + lessonCss;

let sheet: CSSStyleSheet | undefined;

/** A CSP that forbids inline styles still allows a constructed sheet. */
export function addStyles(root: ShadowRoot): void {
  if (!('replaceSync' in CSSStyleSheet.prototype && root.adoptedStyleSheets)) {
    root.append(html('style', {}, css));
    return;
  }
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  root.adoptedStyleSheets = [sheet];
}
