/**
 * Editing the rules, with no DOM. Whatever is drawn is a rule at once: a drag when it ends, and a
 * run of taps as it grows. Digit keys then give the figure in hand its number.
 */

import { digitCount, overlaps } from '../../grids.js';
import { SudokuError } from '../../index.js';
import { boxShapes, type Point, shareASide, touch } from '../geometry.js';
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
import {
  isCage,
  isOnCorner,
  isOutside,
  isScattered,
  isSign,
  placeOf,
  takesNumber,
} from '../rules/kinds.js';
import { allowsNumber, lengthFault, numberFault, numberLimits } from '../rules/limits.js';
import { figureName, writtenName } from '../rules/names.js';
import { writtenItemsOf } from '../rules/rule-set.js';
import { all, say } from '../words.js';
import { mayGoOn, withDigit } from './number-typing.js';
import { isInMargin, isPicked, pickByDrag, pickByTap } from './picking.js';
import * as edits from './rule-edits.js';

export class Editor {
  /** The sketch as it was when the pointer went down, where, and whether Shift or the like was held. */
  private pressed: { sketch: Sketch; joins: boolean; point: Point | undefined } | undefined;

  constructor(private readonly game: Game) {}

  private get sketch(): Sketch {
    return this.game.sketch as Sketch;
  }

  choose(kind: SketchKind): void {
    const { position } = this.game;
    if (overlaps(position) && (kind === 'region' || isOutside(kind))) {
      this.hold({ news: say('editor-needs-one-grid'), isRefused: true });
    } else this.hold(startSketch(kind, position));
  }

  /** Whether the command meant anything here. */
  run(command: Command): boolean {
    if (command.kind === 'digit') this.type(command.digit);
    else if (command.kind === 'skip' && command.isZero) this.type(0);
    else if (command.kind === 'skip') this.tap(this.game.position.cursor, true);
    else if (command.kind === 'backspace' && (this.sketch.typing || this.sketch.listed))
      this.untype();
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
    else if (isArea(kind) || isSign(kind) || isPicked(kind)) this.draw([from, to]);
    else this.grow(isOpen && cells.includes(from) ? cells : [from], to);
  }

  press(cell: number, joins: boolean, point?: Point): void {
    this.pressed = { sketch: this.sketch, joins, point };
    const isBeside = point && isInMargin(point, this.game.position.size);
    this.hold({ cells: isBeside ? [] : [cell], isDragging: true });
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
    else this.tap(cells[0] ?? this.game.position.cursor, this.pressed.joins, this.pressed.point);
  }

  /** Whether the engine took the new rules. If not, the editor says so. */
  apply(edit: (position: Position) => Position, after: Partial<Sketch> = {}, cause?: Cause) {
    const { position } = this.game;
    let next: Position;
    try {
      next = edit(position);
    } catch (error) {
      if (!(error instanceof SudokuError)) throw error;
      this.hold({ news: refusal(error, digitCount(position)), isRefused: true });
      return false;
    }
    this.game.edit(next, { byPerson: true, ...cause });
    this.hold(after);
    return true;
  }

  /** Adds the cell to an open figure that it touches, or with `joins` to any open one. */
  private tap(cell: number, joins: boolean, point?: Point): void {
    const { kind, cells, isOpen } = this.sketch;
    const here = this.figuresAt(cell).filter((figure) => figure.kind === kind && !isSign(kind));
    const isNew = extended(kind, cells, cell).length > cells.length;
    const isNext = joins || (this.touches(cell) && (!isCage(kind) || here.length === 0));
    if (isArea(kind)) this.draw([cell]);
    else if (isPicked(kind)) this.pick(cell, point);
    else if (isOpen && isNew && isNext) this.grow(cells, cell);
    else {
      // Where figures overlap, each tap takes up the next.
      const inHand = here.findIndex((figure) => haveSameCells(figure.cells, cells));
      const next = here[(inHand + 1) % here.length];
      this.hold(next ? { cells: next.cells } : { cells: [cell], isOpen: true });
    }
  }

  private pick(cell: number, point: Point | undefined): void {
    const picked = pickByTap(this.sketch, this.game.position, cell, point);
    // After a tap in the margin, the cursor may lie next to a slanted clue's line.
    if (!picked.cells.includes(cell)) this.game.select(picked.cells.slice(0, 1));
    this.hold(picked);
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
    if (isSign(kind)) this.apply((position) => edits.addSigns(position, kind, [grown]), after);
    else if (grown.length > 1) this.add({ kind, cells: grown }, old, after);
    else this.apply((position) => edits.removeFigures(position, old), after);
  }

  /** Makes a rule of a finished drag. */
  private draw(cells: number[]): void {
    const { kind } = this.sketch;
    const { size } = this.game.position;
    if (kind === 'region') {
      this.apply((it) => edits.paintRegion(it, cells, regionFor(this.sketch, cells, it)));
    } else if (isScattered(kind)) this.apply((it) => edits.toggleScattered(it, kind, cells));
    else if (isArea(kind)) this.apply((position) => edits.addFigure(position, { kind, cells }));
    else if (isPicked(kind)) this.hold(pickByDrag(kind, cells, size) ?? {});
    else if (isSign(kind)) {
      const edges = edits.edgesAlong(cells, size);
      const inHand = (takesNumber(kind) && edges.at(-1)) || [];
      this.apply((position) => edits.addSigns(position, kind, edges), { cells: inHand });
    } else this.drawFigure({ kind, cells: isCage(kind) ? this.withItsCage(cells) : cells });
  }

  /** Drawing a figure again does not cost it its number, if that still fits. */
  private drawFigure(drawn: Figure): void {
    const { position } = this.game;
    const { cells } = drawn;
    const old = edits.cagesRedrawnBy(drawn, position);
    const { value } = figureInHand({ ...this.sketch, cells }, position) ?? old[0] ?? {};
    const isKept = old.length < 2 && allowsNumber(drawn, value, digitCount(position));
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
    const news = lengthFault(figure, digitCount(this.game.position));
    if (news) this.hold({ news, isRefused: true });
    else this.apply((it) => edits.addFigure(edits.removeFigures(it, old), figure), after);
  }

  private type(digit: number): void {
    const { kind } = this.sketch;
    const { cursor } = this.game.position;
    const size = digitCount(this.game.position);
    if (kind === 'region' && digit >= 1 && digit <= size) this.hold({ region: digit });
    if (isOnCorner(kind) && digit >= 1 && digit <= size) this.list(digit);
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
      typing,
      news,
      isRefused,
    });
  }

  /** Lists one more digit on a corner. The first of a run of keys starts its list afresh. */
  private list(digit: number): void {
    const figure = this.figureToNumber(this.game.position.cursor) as Figure;
    const { cells } = figure;
    const digits = [...(this.sketch.listed ?? []), digit];
    if (digits.length <= cells.length) this.setDigits(figure, digits);
    else
      this.hold({
        cells,
        listed: this.sketch.listed,
        news: say('editor-corner-full'),
        isRefused: true,
      });
  }

  private setDigits(figure: Figure, listed: number[]): void {
    const after = { cells: figure.cells, listed: listed.length > 0 ? listed : undefined };
    const digits = [...listed].sort((a, b) => a - b);
    if (after.listed) this.apply((it) => edits.addFigure(it, { ...figure, digits }), after);
    else this.apply((position) => edits.removeFigures(position, [figure]), after);
  }

  /** Takes back the digits that were typed. If they were accepted, the figure's number goes too. */
  private untype(): void {
    const figure = this.figureToNumber(this.game.position.cursor);
    const value = this.sketch.isRefused ? figure?.value : undefined;
    const { listed } = this.sketch;
    if (figure && listed) this.setDigits(figure, listed.slice(0, -1));
    else if (figure) this.setNumber(figure, value, {});
  }

  /** The figure in hand or else at the cursor. A number or a digit may be what creates it. */
  private figureToNumber(cursor: number): Figure | undefined {
    const { sketch } = this;
    const { kind, cells, post } = sketch;
    const { position } = this.game;
    if (cells.length === 0 && isPicked(kind)) {
      const picked = pickByTap(sketch, position, cursor);
      return figureInHand({ ...sketch, ...picked }, position) ?? picked;
    }
    const isPending = cells.length === 0 || (isSign(kind) && cells.length === 1);
    if (isPending) return this.figuresAt(cursor).find((it) => it.kind === kind);
    const figure = figureInHand(sketch, position);
    if (figure) return { ...figure, cells };
    return isCage(kind) || isPicked(kind) ? { kind, cells, post } : undefined;
  }

  private setNumber(figure: Figure, value: number | undefined, news: Partial<Sketch>): void {
    const { cells, post } = figure;
    const after = { cells, post, ...news };
    // A clue beside the grid, or a cage of one cell, says nothing without its number.
    const isVoid = (post || cells.length === 1) && value === undefined;
    if (isVoid) this.apply((position) => edits.removeFigures(position, [figure]), after);
    else this.apply((position) => edits.addFigure(position, { ...figure, value }), after);
  }

  private erase(): void {
    const { kind, cells } = this.sketch;
    const { position } = this.game;
    const { cursor } = position;
    // An empty corner or place in the margin was picked, and not what lies at the cursor.
    const isVacant = isPicked(kind) && cells.length > 0;
    const here = isVacant ? [] : this.figuresAt(cursor);
    const figure =
      figureInHand(this.sketch, position) ?? here.find((it) => it.kind === kind) ?? here.at(-1);
    const written = writtenItemsOf(position).find((it) => it.groups.flat().includes(cursor));
    if (paintOf(position)[cursor] && kind === 'region') {
      this.apply(() => edits.paintRegion(position, [cursor], 0));
    } else if (figure) {
      const news = say('editor-removed', { figure: figureName(figure) });
      this.apply(() => edits.removeFigures(position, [figure]), { news });
    } else if (written && !isVacant) {
      const news = say('editor-removed', { figure: writtenName(written) });
      this.apply(() => edits.removeWritten(position, written.kind, written.index), { news });
    } else this.hold({});
  }

  /** A clue beside the grid counts as lying on its first cell alone. */
  private figuresAt(cell: number): Figure[] {
    return figuresOf(this.game.position).filter(({ cells, post }) =>
      post ? cells[0] === cell : cells.includes(cell),
    );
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
