/** Feeds a text to the wasm piece by piece, and collects what comes back. */

import { CELLS } from '../cells.js';
import { SudokuError } from '../errors.js';
import { errorOf } from '../runtime/reports.js';
import { whole } from '../runtime/whole.js';
import type { TextPuzzle } from '../text-types.js';

const MAX_TEXT_LENGTH = 1 << 28;
const PIECE_LENGTH = 1 << 16;

/** Not yet an `Error`, whose stack trace would cost more than reading a line does. */
export interface Fault {
  /** Its line is 0 for a fault in the options. */
  report: unknown;
  index: number;
  description?: string;
}

export const toError = ({ report, ...place }: Fault): SudokuError =>
  errorOf(report, undefined, place);

interface How {
  size?: number | undefined;
  format?: string | undefined;
  alphabet?: string | undefined;
  ignoreDescription?: boolean | undefined;
  /** The caller knows where the grids lie, so none are looked for in a large square. */
  hasLayout?: boolean;
}

/** The engine is busy while it reads, so no code of the caller's may run then. */
const plainView = ({ buffer, byteOffset, length }: Uint8Array) =>
  length > 0 ? new Uint8Array(buffer, byteOffset, length) : new Uint8Array();

/** The wasm calls the methods of this class, as src/wasm/text.rs declares them. */
export class Reading {
  readonly puzzles: TextPuzzle[] = [];
  readonly faults: Fault[] = [];
  /** Where the last puzzle starts. */
  line = 1;
  private readonly text: string | Uint8Array;
  private at = 0;

  /** It stops once it has `mostPuzzles` or `mostFaults`. */
  constructor(
    text: string | Uint8Array,
    private readonly mostPuzzles: number,
    private readonly mostFaults: number,
  ) {
    this.text = typeof text === 'string' ? text : plainView(text);
  }

  run({ size = 0, format, alphabet, ignoreDescription = false, hasLayout = false }: How): this {
    const { length } = this.text;
    if (length > MAX_TEXT_LENGTH) {
      const message = `Found a text of length ${length}; the limit is ${MAX_TEXT_LENGTH}.`;
      throw new SudokuError('too-large', message);
    }
    whole.call(({ bindings, engine }) =>
      bindings.read_text(engine, this, size, format, alphabet, ignoreDescription, hasLayout),
    );
    return this;
  }

  nextText(): string | undefined {
    const { text, at } = this;
    if (typeof text !== 'string' || at >= text.length) return undefined;
    this.at += PIECE_LENGTH;
    // Never between the halves of a surrogate pair.
    if ((text.charCodeAt(this.at) & 0xfc00) === 0xdc00) this.at++;
    return text.slice(at, this.at);
  }

  nextBytes(): Uint8Array | undefined {
    const { text, at } = this;
    if (typeof text === 'string' || at >= text.length) return undefined;
    this.at += PIECE_LENGTH;
    return text.subarray(at, this.at);
  }

  puzzle(cells: Uint8Array, line: number): boolean {
    this.line = line;
    return this.puzzles.push({ grid: new Uint8Array(cells) }) < this.mostPuzzles;
  }

  details(
    candidates: Uint32Array,
    entries: Uint8Array,
    title: string | undefined,
    rules: string,
    isInferred: boolean,
  ): void {
    const puzzle = this.puzzles[this.puzzles.length - 1] as TextPuzzle;
    if (candidates.length > 0) puzzle.candidates = new Uint32Array(candidates);
    if (entries.length > 0) puzzle.entries = new Uint8Array(entries);
    if (rules) puzzle.rules = JSON.parse(rules);
    if (isInferred) puzzle.inferred = true;
    if (title !== undefined) puzzle.title = title;
  }

  alphabet(symbols: string): void {
    (this.puzzles[this.puzzles.length - 1] as TextPuzzle).alphabet = symbols;
  }

  error(report: unknown, description?: string): boolean {
    const index = this.puzzles.length + this.faults.length;
    return (
      this.faults.push({ report, index, ...(description && { description }) }) < this.mostFaults
    );
  }
}

/** The puzzle of a text that must hold exactly one. Its caller may know of rules, and of a layout. */
export function readOne(text: string, hasRules = false, hasLayout = false): TextPuzzle {
  const grid = plainCells(text);
  if (grid) return { grid };
  // Under rules that the reader cannot see, a short line or a title is no sign of a misreading.
  const size = hasRules && /^[\d.]+$/.test(text) ? Math.sqrt(text.length) : 0;
  const reading = new Reading(text, 2, 1);
  const { puzzles, faults, line } = reading.run({
    size: size % 1 ? 0 : size,
    ignoreDescription: hasRules,
    hasLayout,
  });
  if (faults[0]) throw toError(faults[0]);
  if (puzzles[0] && !puzzles[1]) return puzzles[0];
  const report = whole.call(({ bindings }) => bindings.not_one_puzzle(puzzles.length > 1, line));
  throw toError({ report, index: puzzles[1] ? 1 : 0 });
}

/** 81 digits and dots. Crossing into the wasm for them would cost more than solving them. */
function plainCells(text: string): Uint8Array | undefined {
  // Beside dots, a 0 may be a digit.
  if (text.length !== CELLS || (text.includes('.') && text.includes('0'))) return undefined;
  const cells = new Uint8Array(CELLS);
  for (let cell = 0; cell < CELLS; cell++) {
    const code = text.charCodeAt(cell);
    if (code >= 48 && code <= 57) cells[cell] = code - 48;
    else if (code !== 46) return undefined;
  }
  return cells;
}
