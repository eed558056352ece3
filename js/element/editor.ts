/** Editing the rules, with no DOM: choose what to draw, pick its cells in order, and add it. */

import { SudokuError } from '../index.js';
import { type FigureKind, figuresOf, isPair } from './figures.js';
import type { Cause, Game } from './game.js';
import { cellNames } from './geometry.js';
import type { Command } from './keys.js';
import type { Position } from './position.js';
import * as edits from './rule-edits.js';
import { figureName, unfinishedText } from './rule-words.js';

export type SketchKind = FigureKind | 'region';

/** What is being drawn, and is not yet a rule. */
export interface Sketch {
  kind: SketchKind;
  cells: number[];
  /** As a figure's, or the region to paint. */
  value?: number | undefined;
  /** What the last edit did, or why it was refused. */
  news?: string | undefined;
  isRefused?: boolean;
}

/** The kinds that take a number, and what it is called. */
export const VALUE_NAMES: Partial<Record<SketchKind, string>> = {
  cage: 'Sum',
  region: 'Region',
  arrow: 'Circle cells',
  whisper: 'Difference',
};

const isArea = (kind: SketchKind) => kind === 'region' || kind === 'even' || kind === 'odd';

export class Editor {
  /** Whether the next digit key continues the number. */
  private isTyping = false;

  constructor(private readonly game: Game) {}

  private get sketch(): Sketch {
    return this.game.sketch as Sketch;
  }

  choose(kind: SketchKind): void {
    const cells = this.game.sketch?.cells ?? [];
    this.isTyping = false;
    this.game.sketch = { kind, cells: isPair(kind) ? cells.slice(0, 2) : cells };
    this.update({ value: kind === 'region' ? this.openRegion() : undefined });
  }

  setValue(value: number | undefined): void {
    this.update({ value });
  }

  /** Whether the command meant anything here. */
  run(command: Command): boolean {
    const { cells } = this.sketch;
    if (command.kind === 'digit') this.type(command.digit);
    else if (command.kind === 'skip' && command.isZero) this.type(0);
    else if (command.kind === 'skip') this.toggle(this.game.position.cursor);
    else if (command.kind === 'enter') this.add();
    else if (command.kind === 'backspace' && this.isTyping) this.choose(this.sketch.kind);
    else if (command.kind === 'backspace' && cells.length > 0) this.pick(cells.slice(0, -1));
    else if (command.kind === 'backspace' || command.kind === 'erase') this.erase();
    else if (command.kind === 'escape' && cells.length > 0) this.pick([]);
    else return false;
    return true;
  }

  toggle(cell: number): void {
    const { kind, cells } = this.sketch;
    const closesLoop = kind === 'whisper' && cells.length > 2 && cells.lastIndexOf(cell) === 0;
    const isPicked = cells.includes(cell) && !closesLoop;
    this.pick(isPicked ? cells.filter((other) => other !== cell) : [...cells, cell]);
  }

  /** A drag or a shifted arrow. Going back along a line takes its last cell off. */
  extend(from: number, to: number): void {
    const { kind, cells } = this.sketch;
    if (cells.length === 0) this.toggle(from);
    if (from === to) return;
    const goesBack = !isArea(kind) && kind !== 'cage' && cells.at(-2) === to;
    if (goesBack && cells.at(-1) === from) this.pick(cells.slice(0, -1));
    else if (!cells.includes(to) || (kind === 'whisper' && to === cells[0])) this.toggle(to);
  }

  /** The pointer is lifted. Whatever has no order or number to wait for is added at once. */
  release(): void {
    const { kind, cells } = this.sketch;
    if (isArea(kind) ? cells.length > 0 : isPair(kind) && cells.length === 2) this.add();
  }

  add(): void {
    const { kind, cells } = this.sketch;
    const { size } = this.game.position;
    const value = this.sketch.value ?? (kind === 'arrow' ? 1 : undefined);
    const fewest = kind === 'arrow' ? (value ?? 1) + 1 : isArea(kind) || kind === 'cage' ? 1 : 2;
    if (cells.length < fewest) {
      this.refuse(`Pick ${fewest > 1 ? `${fewest} cells` : 'a cell'} first.`);
    } else if (value !== undefined && !(Number.isInteger(value) && value > 0)) {
      this.refuse(`${VALUE_NAMES[kind]} must be a whole number from 1.`);
    } else if (kind === 'region') this.paint(value ?? 0);
    else {
      // A pill reads rightwards and downwards, whichever way its arrow was drawn.
      const pill = kind === 'arrow' ? cells.slice(0, value).sort((a, b) => a - b) : [];
      const figure = { kind, cells: [...pill, ...cells.slice(pill.length)], value };
      const news = `Added: ${figureName(figure)}, ${cellNames(cells, size)}.`;
      if (!this.apply((position) => edits.addFigure(position, figure), news)) return;
      if (kind === 'cage') this.update({ value: undefined, news });
    }
  }

  /** The figures on the cursor's cell, each with a way to remove it. */
  removals(): { name: string; run: () => void }[] {
    const { rules, cursor, size } = this.game.position;
    return figuresOf(rules).flatMap((figure, index) => {
      if (!figure.cells.includes(cursor)) return [];
      const { cells } = figure;
      const ends = cells.length > 1 ? [cells[0] ?? 0, cells.at(-1) ?? 0] : cells;
      const name = `${figureName(figure)}, ${cellNames(ends, size).replace('and', 'to')}`;
      const run = () => this.apply((it) => edits.removeFigure(it, index), `Removed: ${name}.`);
      return { name, run };
    });
  }

  /** Whether the engine took the new rules. If not, its reason is shown. */
  apply(edit: (position: Position) => Position, news?: string, cause?: Cause): boolean {
    let next: Position;
    try {
      next = edit(this.game.position);
    } catch (error) {
      if (!(error instanceof SudokuError)) throw error;
      this.refuse(error.message);
      return false;
    }
    this.isTyping = false;
    this.update({ cells: [], news });
    this.game.edit(next, { byPerson: true, ...cause });
    return true;
  }

  private paint(region: number): void {
    const { cells } = this.sketch;
    const { size } = this.game.position;
    if (region < 1 || region > size) this.refuse(`Choose a region from 1 to ${size}.`);
    else if (this.apply((position) => edits.paintRegion(position, cells, region))) {
      const news = unfinishedText(this.game.position) || 'The regions are finished.';
      this.update({ value: this.openRegion(region), news });
    }
  }

  /** This region while it needs cells, and then the first other that does. */
  private openRegion(region = 1): number {
    const { position } = this.game;
    const open = edits
      .unevenRegions(edits.paintOf(position), position.size)
      .filter(({ count }) => count < position.size)
      .map((it) => it.region);
    return open.includes(region) ? region : (open[0] ?? region);
  }

  private erase(): void {
    const { kind, cells } = this.sketch;
    const { position } = this.game;
    const targets = cells.length > 0 ? cells : [position.cursor];
    if (kind === 'region' && targets.some((cell) => edits.paintOf(position)[cell])) {
      this.apply(() => edits.paintRegion(position, targets, 0));
      return;
    }
    const removal = this.removals().at(-1);
    if (removal) removal.run();
    else this.pick([]);
  }

  private type(digit: number): void {
    const { kind, value = 0 } = this.sketch;
    if (!VALUE_NAMES[kind]) return;
    const { size } = this.game.position;
    const longer = value * 10 + digit;
    const fits = longer <= (kind === 'cage' ? 999 : size);
    this.setValue(this.isTyping && fits ? longer : digit);
    this.isTyping = true;
  }

  private pick(cells: number[]): void {
    this.update({ cells: isPair(this.sketch.kind) ? cells.slice(-2) : cells });
  }

  private refuse(news: string): void {
    this.isTyping = false;
    this.update({ news, isRefused: true });
  }

  private update(change: Partial<Sketch>): void {
    // A listener may have closed the editor.
    if (!this.game.sketch) return;
    this.game.sketch = { ...this.sketch, news: undefined, isRefused: false, ...change };
    this.game.draw();
  }
}
