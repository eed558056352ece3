/**
 * Editing the rules, with no DOM. Whatever is drawn is a rule at once: a drag when it ends, and a
 * run of taps as it grows. Digit keys then give the figure in hand its number.
 */

import { SudokuError } from '../../index.js';
import { boxShapes, shareASide, touch } from '../geometry.js';
import type { Cause, Game } from '../model/game.js';
import { paintOf } from '../model/jigsaw.js';
import type { Command } from '../model/keys.js';
import type { Position } from '../model/position.js';
import {
  figureInHand,
  isArea,
  regionFor,
  type Sketch,
  type SketchKind,
  startSketch,
} from '../model/sketch.js';
import { type Figure, figuresOf, haveSameCells } from '../rules/figures.js';
import { isCage, isSign, placeOf, takesNumber } from '../rules/kinds.js';
import { allowsNumber, lengthFault, numberFault, numberLimits } from '../rules/limits.js';
import { figureName } from '../rules/names.js';
import { all, say } from '../words.js';
import { mayGoOn, withDigit } from './number-typing.js';
import * as edits from './rule-edits.js';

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
    else if (isArea(kind) || isSign(kind)) this.draw([from, to]);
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
    const here = this.figuresAt(cell).filter((figure) => figure.kind === kind && !isSign(kind));
    const isNew = extended(kind, cells, cell).length > cells.length;
    const isNext = joins || (this.touches(cell) && (!isCage(kind) || here.length === 0));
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
    if (isCage(kind) || isSign(kind)) return cells.some((it) => shareASide(it, cell, size));
    return touch(cells.at(-1) ?? cell, cell, size);
  }

  private grow(cells: number[], cell: number): void {
    const { kind } = this.sketch;
    const grown = extended(kind, cells, cell);
    const old = cells.length > 1 ? [{ kind, cells }] : [];
    const after = { cells: grown, isOpen: !isSign(kind) };
    if (grown.length > 1) this.add({ kind, cells: grown }, old, after);
    else this.apply((position) => edits.removeFigures(position, old), after);
  }

  /** Makes a rule of a finished drag. */
  private draw(cells: number[]): void {
    const { kind } = this.sketch;
    if (kind === 'region') {
      this.apply((it) => edits.paintRegion(it, cells, regionFor(this.sketch, cells, it)));
    } else if (isArea(kind)) this.apply((position) => edits.addFigure(position, { kind, cells }));
    else if (isSign(kind)) this.apply((position) => edits.addSigns(position, kind, cells));
    else this.drawFigure({ kind, cells: isCage(kind) ? this.withItsCage(cells) : cells });
  }

  /** Drawing a figure again does not cost it its number, if that still fits. */
  private drawFigure(drawn: Figure): void {
    const { position } = this.game;
    const { cells } = drawn;
    const old = edits.cagesRedrawnBy(drawn, position);
    const { value } = figureInHand({ ...this.sketch, cells }, position) ?? old[0] ?? {};
    const isKept = old.length < 2 && allowsNumber(drawn, value, position.size);
    const news = old[0] && say('editor-replaced', { figures: all(old.map(figureName)) });
    this.add({ ...drawn, value: isKept ? value : undefined }, old, { cells, news });
  }

  /** A drag from a cage into one cell that has none adds a cell that was missed. */
  private withItsCage(cells: number[]): number[] {
    const cageAt = (cell = -1) =>
      this.figuresAt(cell).find(({ kind }) => kind === this.sketch.kind);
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
      this.hold({
        news: say('editor-draw-first', { figure: figureName({ kind, cells: [] }) }),
        isRefused: true,
      });
      return;
    }
    const { most } = numberLimits(figure, size);
    const typing = withDigit(this.sketch.typing, digit, figure, size);
    const value = Number(typing.digits);
    const fits = allowsNumber(figure, value, size);
    const isRefused = !fits && !mayGoOn(typing, most);
    const news = isRefused ? numberFault(figure, value, size) : undefined;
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
    return figure ? { ...figure, cells } : isCage(kind) ? { kind, cells } : undefined;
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
    if (paintOf(position)[cursor] && kind === 'region') {
      this.apply(() => edits.paintRegion(position, [cursor], 0));
    } else if (figure) {
      const news = say('editor-removed', { figure: figureName(figure) });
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

/** The cells with one more. Going back along a line takes its last cell off, and some lines may loop. */
function extended(kind: SketchKind, cells: number[], cell: number): number[] {
  const isLine = !isArea(kind) && !isCage(kind);
  const isLoop = cells.length > 1 && cells[0] === cells.at(-1);
  if (isLine && cells.at(-2) === cell) return cells.slice(0, -1);
  const closesLoop =
    (placeOf(kind) === 'loop' || isSign(kind)) && cells.length > 2 && cells[0] === cell;
  return isLoop || (cells.includes(cell) && !closesLoop) ? cells : [...cells, cell];
}

function refusal({ code }: SudokuError, size: number): string {
  if (code === 'too-large') return say('editor-full');
  const needsBoxes = boxShapes(size).length === 0;
  return needsBoxes ? say('editor-needs-boxes', { size }) : say('editor-refused');
}
