/** Errors in a player's words. The package words its own for programmers. */

import { SudokuError } from 'ninefold';

/** An error whose message is already meant for a player. */
export class Refusal extends Error {}

const NO_TEXT = /found (.*); expected text in UTF/;
const UNKNOWN_RULE = /the key (".*?") in rules;/;
/** Advice on options that only a program can give. */
const ON_OPTIONS = /;[^;]*\b(name the size|name the symbols|the option)\b[^;]*$/;

export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof SudokuError) {
    if (error.code === 'no-wasm') {
      return 'This browser is too old for Ninefold, or has WebAssembly switched off.';
    }
    if (error.code === 'timeout') return 'That took too long.';
    if (error.code === 'bad-rules') return aboutRules(error);
    if (error.line !== undefined) return aboutText(error);
    if (error.code === 'too-large') return 'That is more than Ninefold can take at once.';
  }
  return 'That did not work. Reload the page, and try again.';
}

function aboutRules({ message, line }: SudokuError): string {
  const name = UNKNOWN_RULE.exec(message)?.[1];
  const puzzle = line ? `The puzzle on line ${line}` : 'That puzzle';
  return `${puzzle} has a rule that ${name ? `Ninefold does not know: ${name}` : 'is damaged'}.`;
}

function aboutText({ message }: SudokuError): string {
  const kind = NO_TEXT.exec(message)?.[1];
  if (!kind) return message.replace(ON_OPTIONS, '.');
  const found = kind.startsWith('UTF') ? 'saved in an unusual way' : kind;
  return `It is ${found}. Copy the puzzle’s digits as text and paste them, or type them in.`;
}
