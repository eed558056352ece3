/** What a person's keys and taps do to a game. */

import type { Editor } from './editor.js';
import * as edits from './edits.js';
import type { Game, Pen } from './game.js';
import { columnOf, range, rowOf } from './geometry.js';
import type { Command } from './keys.js';
import { COLOURS, digitsIn, type Position } from './position.js';
import type { Tutor } from './tutor.js';

export interface Settings {
  readonly readonly: boolean;
  readonly digitFirst: boolean;
  editRules: boolean;
}

const clamp = (value: number, last: number) => Math.max(0, Math.min(last, value));

export class Controls {
  constructor(
    private readonly game: Game,
    private readonly tutor: Tutor,
    private readonly editor: Editor,
    private readonly settings: Settings,
  ) {}

  /** Whether the command meant anything here. */
  run(command: Command): boolean {
    const { game } = this;
    if (game.sketch && !game.scene?.walk && this.editor.run(command)) return true;
    if (command.kind === 'escape') return this.escape();
    if (command.kind === 'move') {
      this.move(command.rows, command.columns, command.extend);
      return true;
    }
    if (this.settings.readonly || command.kind === 'enter') return false;
    const { size, cursor } = game.position;
    if (command.kind === 'undo' || command.kind === 'redo') game.travel(command.kind, true);
    else if (command.kind === 'zoom') this.toggleZoom();
    else if (command.kind === 'rules' || command.kind === 'done')
      this.settings.editRules = !game.sketch;
    else if (game.sketch) return false;
    else if (command.kind === 'select-all') game.select(range(size * size), cursor);
    // The board has said what went wrong, and there is no caller to tell.
    else if (command.kind === 'hint') this.tutor.hint(true).catch(() => {});
    else if (command.kind === 'notes') this.togglePen('mark');
    else if (command.kind === 'colour') this.togglePen('colour');
    else if (command.kind === 'digit') this.write(command.digit, command.asMark);
    else if (game.position.mode === 'play') this.write(0);
    else this.blank(command.kind);
    return true;
  }

  /** A key of the on-screen keypad. 0 is Erase. */
  press(digit: number): void {
    const { game } = this;
    if (game.sketch) {
      this.run({ kind: 'erase' });
      return;
    }
    if (!this.settings.digitFirst) {
      this.run(digit ? { kind: 'digit', digit, asMark: false } : { kind: 'backspace' });
      return;
    }
    game.armed = game.armed === digit ? undefined : digit;
    game.draw();
  }

  tap(cell: number, extend: boolean): void {
    const { game } = this;
    if (game.sketch) {
      game.select([cell]);
      this.editor.toggle(cell);
      return;
    }
    const others = game.selection.filter((other) => other !== cell);
    if (!extend) game.select([cell]);
    else game.select(others.length < game.selection.length ? others : [...others, cell], cell);
    if (game.armed === undefined || extend || this.settings.readonly) return;
    const holdsIt = game.pen === 'digit' && digitsIn(game.position)[cell] === game.armed;
    this.write(holdsIt ? 0 : game.armed, false, 0);
  }

  dragOver(cell: number): void {
    const { game } = this;
    const { cursor } = game.position;
    if (game.sketch && cell !== cursor) {
      game.select([cell]);
      this.editor.extend(cursor, cell);
    } else if (game.armed === undefined && !game.selection.includes(cell)) {
      game.select([...game.selection, cell]);
    }
  }

  release(): void {
    if (this.game.sketch) this.editor.release();
  }

  private toggleZoom(): void {
    this.game.isZoomed = !this.game.isZoomed;
    this.game.draw();
  }

  private escape(): boolean {
    const { game } = this;
    if (game.scene) game.dismiss();
    else if (game.sketch) this.settings.editRules = false;
    else if (game.armed !== undefined) this.press(game.armed);
    else if (game.selection.length > 0) game.select([]);
    else return false;
    return true;
  }

  private move(rows: number, columns: number, extend: boolean): void {
    const { game } = this;
    const walk = game.scene?.walk;
    if (walk && rows === 0) {
      walk.go(Math.abs(columns) > 1 ? Number(columns > 0) * walk.last : walk.index + columns);
      return;
    }
    const { cursor, size } = game.position;
    const row = clamp(rowOf(cursor, size) + rows, size - 1);
    const cell = row * size + clamp(columnOf(cursor, size) + columns, size - 1);
    const widens = extend && !game.sketch;
    game.select(widens ? [...new Set([...game.selection, cursor, cell])] : [cell], cell);
    if (extend && game.sketch) this.editor.extend(cursor, cell);
  }

  private togglePen(pen: Pen): void {
    const { game } = this;
    if (game.position.mode !== 'play') return;
    game.pen = game.pen === pen ? 'digit' : pen;
    game.armed = undefined;
    game.draw();
  }

  /** The selected cells, or else the cursor's. None while a walk hides the position. */
  private targets(): readonly number[] {
    const { game } = this;
    if (game.scene?.walk) return [];
    if (game.selection.length === 0) game.select([game.position.cursor]);
    return game.selection;
  }

  private blank(key: 'skip' | 'erase' | 'backspace'): void {
    const { game } = this;
    const { cursor, givens } = game.position;
    // As in text, Backspace takes back what was typed last, which the cursor has already left.
    const stepsBack = key === 'backspace' && this.targets().length === 1 && !givens[cursor];
    if (stepsBack) game.select([Math.max(0, cursor - 1)]);
    this.write(0, false, key === 'skip' ? 1 : 0);
  }

  /** Digit 0 erases. `advance` moves the cursor on while a puzzle is being entered. */
  private write(digit: number, asMark = false, advance = 1): void {
    const cells = this.targets();
    const { position } = this.game;
    const pen = asMark ? 'mark' : this.game.pen;
    if (cells.length === 0 || digit > (pen === 'colour' ? COLOURS.length : position.size)) return;
    const next =
      position.mode === 'play'
        ? played(position, cells, digit, pen)
        : entered(position, cells, digit, advance);
    this.game.edit(next, { byPerson: true });
  }
}

function entered(position: Position, cells: readonly number[], digit: number, advance: number) {
  const changes = (digit ? [position.cursor] : cells).map((cell) => ({ cell, digit }));
  const cursor = clamp(position.cursor + advance, position.givens.length - 1);
  return { ...edits.setGivens(position, changes), cursor };
}

function played(position: Position, cells: readonly number[], digit: number, pen: Pen): Position {
  if (pen === 'colour') return edits.toggleColour(position, cells, digit);
  if (digit === 0) return edits.erase(position, cells);
  if (pen === 'mark' || cells.length > 1) return edits.toggleMark(position, cells, digit);
  return edits.place(position, { cell: cells[0] ?? 0, digit });
}
