/**
 * Editing the rules, with no DOM. Whatever is drawn is a rule at once: a drag when it ends, and a
 * run of taps as it grows. Digit keys then give the figure in hand its number.
 */

import { SudokuError } from '../../index.js';
import {
  type Figure,
  type FigureKind,
  figuresOf,
  haveSameCells,
  isPair,
} from '../model/figures.js';
import type { Cause, Game } from '../model/game.js';
import { boxShapes, centreOf, listOf, shareASide } from '../model/geometry.js';
import { isFar } from '../model/outline.js';
import type { Position } from '../model/position.js';
import type { Command } from '../view/keys.js';
import { figureName } from '../view/rule-words.js';
import { allowsNumber, lengthFault, numberLimits, takesNumber } from './figure-limits.js';
import { mayGoOn, withDigit } from './number-typing.js';
import * as edits from './rule-edits.js';
import {
  figureInHand,
  isArea,
  regionFor,
  type Sketch,
  type SketchKind,
  startSketch,
} from './sketch.js';

export class Editor {
  /** The sketch as it was when the pointer went down, and whether Shift or the like was held. */
  private pressed: { sketch: Sketch; joins: boolean } | undefined;

  constructor(private readonly game: Game) {}

  private get sketch(): Sketch {
    return this.game.sketch as Sketch;
  }

  choose(kind: SketchKind): void {
    this.hold(startSketch(kind, this.game.position));
  }

  /** Whether the command meant anything here. */
  run(command: Command): boolean {
    if (command.kind === 'digit') this.type(command.digit);
    else if (command.kind === 'skip' && command.isZero) this.type(0);
    else if (command.kind === 'skip') this.tap(this.game.position.cursor, true);
    else if (command.kind === 'backspace' && this.sketch.typing) this.untype();
    else if (command.kind === 'backspace' || command.kind === 'erase') this.erase();
    else if (command.kind === 'enter') this.hold({});
    else if (command.kind === 'escape' && this.sketch.cells.length > 0) this.hold({});
    else return false;
    return true;
  }

  /** An arrow key, which with Shift draws on. */
  move(from: number, to: number, draws: boolean): void {
    const { kind, cells, isOpen } = this.sketch;
    if (from === to) return;
    if (!draws) this.hold(isOpen ? { cells, isOpen } : {});
    else if (isArea(kind) || isPair(kind)) this.draw([from, to]);
    else this.grow(isOpen && cells.includes(from) ? cells : [from], to);
  }

  press(cell: number, joins: boolean): void {
    this.pressed = { sketch: this.sketch, joins };
    this.hold({ cells: [cell], isDragging: true });
  }

  dragOver(cell: number): void {
    const { kind, cells, isDragging } = this.sketch;
    if (isDragging) this.hold({ cells: extended(kind, cells, cell), isDragging });
  }

  /** The pointer is lifted, or the browser has taken it for a gesture of its own. */
  release(isCancelled: boolean): void {
    const { cells, isDragging } = this.sketch;
    if (!isDragging || !this.pressed) return;
    this.hold(this.pressed.sketch);
    if (isCancelled) return;
    if (cells.length > 1) this.draw(cells);
    else this.tap(cells[0] ?? 0, this.pressed.joins);
  }

  /** Whether the engine took the new rules. If not, the editor says so. */
  apply(edit: (position: Position) => Position, after: Partial<Sketch> = {}, cause?: Cause) {
    const { position } = this.game;
    let next: Position;
    try {
      next = edit(position);
    } catch (error) {
      if (!(error instanceof SudokuError)) throw error;
      this.hold({ news: refusal(error, position.size), isRefused: true });
      return false;
    }
    this.game.edit(next, { byPerson: true, ...cause });
    this.hold(after);
    return true;
  }

  /** Adds the cell to an open figure that it touches, or with `joins` to any open one. */
  private tap(cell: number, joins: boolean): void {
    const { kind, cells, isOpen } = this.sketch;
    const here = this.figuresAt(cell).filter((figure) => figure.kind === kind && !isPair(kind));
    const isNew = extended(kind, cells, cell).length > cells.length;
    const isNext = joins || (this.touches(cell) && (kind !== 'cage' || here.length === 0));
    if (isArea(kind)) this.draw([cell]);
    else if (isOpen && isNew && isNext) this.grow(cells, cell);
    else {
      // Where figures overlap, each tap takes up the next.
      const inHand = here.findIndex((figure) => haveSameCells(figure.cells, cells));
      const next = here[(inHand + 1) % here.length];
      this.hold(next ? { cells: next.cells } : { cells: [cell], isOpen: true });
    }
  }

  private touches(cell: number): boolean {
    const { kind, cells } = this.sketch;
    const { size } = this.game.position;
    if (kind === 'cage' || isPair(kind)) return cells.some((it) => shareASide(it, cell, size));
    return !isFar(centreOf(cells.at(-1) ?? cell, size), centreOf(cell, size));
  }

  private grow(cells: number[], cell: number): void {
    const { kind } = this.sketch;
    const grown = extended(kind, cells, cell);
    const old = cells.length > 1 ? [{ kind: kind as FigureKind, cells }] : [];
    const after = { cells: grown, isOpen: !isPair(kind) };
    if (grown.length > 1) this.add({ kind: kind as FigureKind, cells: grown }, old, after);
    else this.apply((position) => edits.removeFigures(position, old), after);
  }

  /** Makes a rule of a finished drag. */
  private draw(cells: number[]): void {
    const { kind } = this.sketch;
    if (kind === 'region') {
      this.apply((it) => edits.paintRegion(it, cells, regionFor(this.sketch, cells, it)));
    } else if (isArea(kind)) this.apply((position) => edits.addFigure(position, { kind, cells }));
    else if (isPair(kind)) this.apply((position) => edits.addPairs(position, kind, cells));
    else this.drawFigure({ kind, cells: kind === 'cage' ? this.withItsCage(cells) : cells });
  }

  /** Drawing a figure again does not cost it its number, if that still fits. */
  private drawFigure(drawn: Figure): void {
    const { position } = this.game;
    const { cells } = drawn;
    const old = edits.cagesRedrawnBy(drawn, position);
    const { value } = figureInHand({ ...this.sketch, cells }, position) ?? old[0] ?? {};
    const isKept = old.length < 2 && allowsNumber(drawn, value, position.size);
    const news = old[0] && `It replaced the ${listOf(old.map(figureName))}.`;
    this.add({ ...drawn, value: isKept ? value : undefined }, old, { cells, news });
  }

  /** A drag from a cage into one cell that has none adds a cell that was missed. */
  private withItsCage(cells: number[]): number[] {
    const cageAt = (cell = -1) => this.figuresAt(cell).find(({ kind }) => kind === 'cage');
    const cage = cageAt(cells[0]);
    const added = cells.filter((cell) => !cage?.cells.includes(cell));
    return cage && added.length === 1 && !cageAt(added[0]) ? [...cage.cells, ...added] : cells;
  }

  private add(figure: Figure, old: Figure[], after: Partial<Sketch>): void {
    const news = lengthFault(figure, this.game.position.size);
    if (news) this.hold({ news, isRefused: true });
    else this.apply((it) => edits.addFigure(edits.removeFigures(it, old), figure), after);
  }

  private type(digit: number): void {
    const { kind } = this.sketch;
    const { size, cursor } = this.game.position;
    if (kind === 'region' && digit >= 1 && digit <= size) this.hold({ region: digit });
    if (!takesNumber(kind) || digit > 9) return;
    const figure = this.figureToNumber(cursor);
    if (!figure) {
      this.hold({ news: `Draw the ${figureName({ kind, cells: [] })} first.`, isRefused: true });
      return;
    }
    const { most, words } = numberLimits(figure, size);
    const typing = withDigit(this.sketch.typing, digit, figure, size);
    const value = Number(typing.digits);
    const fits = allowsNumber(figure, value, size);
    const isRefused = !fits && !mayGoOn(typing, most);
    const news = isRefused ? `${words}, not ${value}.` : undefined;
    this.setNumber(figure, fits ? value : typing.before, {
      cells: figure.cells,
      typing,
      news,
      isRefused,
    });
  }

  /** Takes back the digits that were typed. If they were accepted, the figure's number goes too. */
  private untype(): void {
    const figure = this.figureToNumber(this.game.position.cursor);
    const value = this.sketch.isRefused ? figure?.value : undefined;
    if (figure) this.setNumber(figure, value, { cells: figure.cells });
  }

  /** The figure in hand or else at the cursor. A lone cell can be a cage. */
  private figureToNumber(cursor: number): Figure | undefined {
    const { kind, cells } = this.sketch;
    if (cells.length === 0) return this.figuresAt(cursor).find((it) => it.kind === kind);
    const figure = figureInHand(this.sketch, this.game.position);
    return figure ? { ...figure, cells } : kind === 'cage' ? { kind, cells } : undefined;
  }

  private setNumber(figure: Figure, value: number | undefined, after: Partial<Sketch>): void {
    // A cage of one cell says nothing without its sum.
    const isVoid = figure.cells.length === 1 && value === undefined;
    if (isVoid) this.apply((position) => edits.removeFigures(position, [figure]), after);
    else this.apply((position) => edits.addFigure(position, { ...figure, value }), after);
  }

  private erase(): void {
    const { kind } = this.sketch;
    const { position } = this.game;
    const { cursor } = position;
    const here = this.figuresAt(cursor);
    const figure =
      figureInHand(this.sketch, position) ?? here.find((it) => it.kind === kind) ?? here.at(-1);
    if (edits.paintOf(position)[cursor] && kind === 'region') {
      this.apply(() => edits.paintRegion(position, [cursor], 0));
    } else if (figure) {
      const news = `Removed the ${figureName(figure)}.`;
      this.apply(() => edits.removeFigures(position, [figure]), { news });
    } else this.hold({});
  }

  private figuresAt(cell: number): Figure[] {
    return figuresOf(this.game.position.rules).filter(({ cells }) => cells.includes(cell));
  }

  /** Keeps the kind and the region, and lets go of whatever else is not named. */
  private hold(held: Partial<Sketch>): void {
    // A listener may have closed the editor.
    if (!this.game.sketch) return;
    const { kind, region } = this.sketch;
    this.game.sketch = { kind, region, cells: [], ...held };
    this.game.draw();
  }
}

/** The cells with one more. Going back along a line takes its last cell off, and a whisper may loop. */
function extended(kind: SketchKind, cells: number[], cell: number): number[] {
  const isLine = !isArea(kind) && kind !== 'cage';
  const isLoop = cells.length > 1 && cells[0] === cells.at(-1);
  if (isLine && cells.at(-2) === cell) return cells.slice(0, -1);
  const closesLoop = (kind === 'whisper' || isPair(kind)) && cells.length > 2 && cells[0] === cell;
  return isLoop || (cells.includes(cell) && !closesLoop) ? cells : [...cells, cell];
}

function refusal({ code }: SudokuError, size: number): string {
  if (code === 'too-large') return 'The grid cannot take any more rules.';
  const needsBoxes = boxShapes(size).length === 0;
  return needsBoxes ? `That needs boxes, and none fit ${size}×${size}.` : 'That does not fit here.';
}
