// What the rules' files declare, as TypeScript for js/ and as a table for the manual.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../toolchain/shell.js';
import { folderOf, WHOLE } from './wasm.js';

/**
 * @typedef {import('../../js/rule-forms.js').RuleForm & {
 *   example: [setting: string, keeps: string, breaks: string],
 *   paragraphs: string[],
 * }} Rule
 */

const KINDS = join(ROOT, 'src', 'rules', 'kinds');
const OUTSIDE = "side: 'top' | 'left' | 'bottom' | 'right'; index: number";
const DIRECTION = "direction: 'down-right' | 'down-left' | 'up-right' | 'up-left'";

/**
 * Asks the built engine, and adds the comment at the top of each rule's file.
 * @returns {Promise<Rule[]>}
 */
export async function readRuleTable() {
  const engine = await import(pathToFileURL(join(folderOf(WHOLE), 'ninefold.js')).href);
  engine.initSync({ module: readFileSync(join(folderOf(WHOLE), 'ninefold_bg.wasm')) });
  const sources = readdirSync(KINDS).map((name) => readFileSync(join(KINDS, name), 'utf8'));
  return engine.rule_table().map((/** @type {Rule} */ rule) => {
    const source = sources.find((it) => it.includes(`Rule {\n    key: "${rule.key}"`)) ?? '';
    const comment = [...source.matchAll(/^\/\/! ?(.*)/gm)].map((line) => line[1]).join('\n');
    return { ...rule, paragraphs: comment.split('\n\n').map((it) => it.replaceAll('\n', ' ')) };
  });
}

/** @param {Rule} rule */
function typeOf({ layout, written, choices, kinds }) {
  const quoted = (/** @type {readonly string[]} */ words) => words.map((word) => `'${word}'`);
  const [kind] = kinds;
  if (written) return `{ ${written} }[]`;
  if (!kind) return layout ?? ['boolean', ...quoted(choices ?? [])].join(' | ');
  if (kind.place === 'cell') return 'number[]';
  if (kind.place === 'side') return `{ ${OUTSIDE}; value: number }[]`;
  if (kind.place === 'slope') return `{ ${OUTSIDE}; ${DIRECTION}; value: number }[]`;
  if (kind.place === 'corner') return '{ cells: number[]; digits: number[] }[]';
  const fields = [
    kind.place === 'headedLine' && `${kind.parameter}: number[]`,
    `cells: ${kind.place === 'edge' ? '[number, number]' : 'number[]'}`,
    kind.place !== 'headedLine' && kind.parameter && `${kind.parameter}?: number`,
    kinds.length > 1 && `kind: ${quoted(kinds.map(({ name }) => name)).join(' | ')}`,
  ];
  return `{ ${fields.filter(Boolean).join('; ')} }[]`;
}

export async function writeRuleTable() {
  const rules = await readRuleTable();
  const members = rules.map(
    (it) => `  /** ${it.paragraphs.join(' ')} */\n  ${it.key}?: ${typeOf(it)};\n`,
  );
  /** @param {(rule: Rule) => unknown} isWanted */
  const keysOf = (isWanted) => JSON.stringify(rules.filter(isWanted).map(({ key }) => key));
  const forms = rules.map(({ example: _example, paragraphs: _paragraphs, ...form }) => form);
  mkdirSync(join(ROOT, 'js', 'generated'), { recursive: true });
  writeFileSync(
    join(ROOT, 'js', 'generated', 'rules.ts'),
    `// The build writes this file from src/rules/kinds/.

import type { RuleForm } from '../rule-forms.js';

/** Rules beyond rows and columns, in any combination. */
export interface Rules {
${members.join('')}}

export const RULE_NAMES: readonly string[] = ${keysOf(() => true)};

/** The rules that \`false\` switches off. */
export const SWITCH_NAMES: readonly string[] = ${keysOf((it) => it.choices)};

export const RULE_FORMS: readonly RuleForm[] = ${JSON.stringify(forms)};
`,
  );
}

/**
 * @param {string[]} heading
 * @param {string[][]} rows
 */
function tableOf(heading, rows) {
  const widths = heading.map((it, at) =>
    Math.max(it.length, ...rows.map((row) => row[at]?.length ?? 0)),
  );
  const lines = [heading, widths.map((width) => '-'.repeat(width)), ...rows];
  return lines
    .map((row) => `| ${row.map((it, at) => it.padEnd(widths[at] ?? 0)).join(' | ')} |\n`)
    .join('');
}

/**
 * The manual, with the part between its two marks written afresh.
 * @param {string} manual
 * @param {Rule[]} rules
 */
export function withRuleTable(manual, rules) {
  const rows = rules.map(({ key, name, paragraphs, example: [setting] }) => {
    const short = setting.length > 50 ? `${setting.slice(0, 20)}…]` : setting;
    return [`\`${key}\``, `\`${name}\``, paragraphs[0] ?? '', `\`${short}\``];
  });
  const notes = rules.flatMap(({ key, paragraphs }) =>
    paragraphs.slice(1).map((paragraph) => `- **\`${key}\`.** ${paragraph}\n`),
  );
  const table = tableOf(['Key', 'Name', 'Meaning', 'Example'], rows);
  const marked = /(?<=<!-- rules: .*? -->\n)[\s\S]*(?=<!-- end of rules -->)/;
  return manual.replace(marked, () => `\n${table}\n${notes.join('')}\n`);
}
