/** The questions that a board asks the engine, and how it shows the answers. */

import { hasCode } from '../../errors.js';
import type { Step } from '../../index.js';
import { CLASSIC_SIZE, cellName, cellNames, symbolOf } from '../geometry.js';
import * as edits from '../model/edits.js';
import type { Game } from '../model/game.js';
import { unfinishedText } from '../model/jigsaw.js';
import { givensOf, isEmpty, showsSolution } from '../model/position.js';
import { closing, type Scene } from '../model/scene.js';
import { findHint, ifTeachable, onlySolution, wrongCells } from './hint-search.js';
import { type Hint, NO_TECHNIQUES } from './hints.js';
import { startWalk } from './walk.js';
import { pool } from './workers.js';

/** An answer that comes sooner needs no word about waiting. */
const PATIENCE_MS = 250;

export class Tutor {
  private current: { hint: Hint; stage: number; scene: Scene } | undefined;
  private search: { signal: AbortSignal; hint: Promise<Hint | null> } | undefined;

  constructor(
    private readonly game: Game,
    private readonly isReadonly: () => boolean,
  ) {}

  async solve(): Promise<Uint8Array | null> {
    const { position } = this.game;
    // The first solution in reading order can take far longer on a large grid.
    const any = position.size > CLASSIC_SIZE;
    return this.ask(
      (signal) => pool().solve(givensOf(position), { any, signal }),
      (solution) => {
        if (solution) this.game.edit(edits.showSolution(this.game.position, solution));
        else this.say('This puzzle has no solution.');
        return solution;
      },
    );
  }

  /** Shows the next stage. After the last, it does what the hint says. */
  async hint(byPerson: boolean): Promise<Step | null> {
    // A second press during the search asks for the second stage, and not for another search.
    if (this.search && !this.search.signal.aborted && !(await this.search.hint)) return null;
    const { current, game } = this;
    if (current && current.scene === game.scene) {
      this.showStage(current.hint, current.stage + 1, byPerson);
      return current.hint.step;
    }
    const position = edits.setMode(game.position, 'play');
    if (showsSolution(position)) {
      this.offerToHideSolution();
      return null;
    }
    const hint = this.ask(
      (signal) => findHint(position, signal),
      (found) => {
        if (found) game.edit(edits.setMode(game.position, 'play'));
        if (found) this.showStage(found, 0, byPerson);
        else this.say('The grid is full, so there is nothing to hint at.');
        return found;
      },
    );
    this.search = { signal: game.signal, hint };
    try {
      return (await hint)?.step ?? null;
    } finally {
      if (this.search?.hint === hint) this.search = undefined;
    }
  }

  check(): Promise<number[] | null> {
    const { position } = this.game;
    const { entries, size } = position;
    return this.ask(
      (signal) => onlySolution(position, signal),
      (solution) => {
        const wrong = wrongCells(position, solution);
        this.game.wrong = wrong.map((cell) => ({ cell, digit: entries[cell] ?? 0 }));
        const count = wrong.length === 1 ? '1 digit is' : `${wrong.length} digits are`;
        if (showsSolution(position)) this.offerToHideSolution();
        else if (wrong.length > 0) this.say(`${count} wrong: ${cellNames(wrong, size)}.`);
        else this.say(entries.some(Boolean) ? 'No mistakes so far.' : 'No digits to check yet.');
        return wrong;
      },
    );
  }

  async reveal(): Promise<number | null> {
    const { position } = this.game;
    const { givens, cursor: cell, size } = position;
    if (givens[cell]) {
      this.say('Pick the cell to reveal first. This one is a given.');
      return null;
    }
    return this.ask(
      (signal) => onlySolution(position, signal),
      (solution) => {
        const digit = solution[cell] ?? 0;
        this.game.edit(edits.setMode(this.game.position, 'play'));
        this.game.edit(edits.place(edits.hideSolution(this.game.position), { cell, digit }));
        this.say(`${cellName(cell, size)} is ${symbolOf(digit)}.`);
        return digit;
      },
    );
  }

  walk(): Promise<Step[] | null> {
    const { position } = this.game;
    return this.ask(
      async (signal) => {
        await onlySolution(position, signal);
        return ifTeachable(position, () => pool().explain(givensOf(position), { signal }));
      },
      (steps) => {
        this.game.selection = [];
        if (steps) startWalk(this.game, steps);
        else this.say(`${NO_TECHNIQUES} Hint can still reveal a cell.`);
        return steps ?? null;
      },
    );
  }

  /** The player's own digits lie beneath a shown solution, so play cannot go on meanwhile. */
  offerToHideSolution(): void {
    const { game } = this;
    const run = () => game.edit(edits.hideSolution(game.position), { byPerson: true });
    const hide = this.isReadonly() ? [] : [{ label: 'Hide it', run, isMain: true }];
    game.show({ text: 'The solution is showing.', actions: [...hide, closing(game)] });
  }

  private showStage(hint: Hint, stage: number, byPerson: boolean): void {
    const { game } = this;
    const shown = hint.stages[stage];
    if (!shown) {
      const { cursor, seconds } = game.position;
      if (this.isReadonly()) game.dismiss();
      else game.edit({ ...hint.after, cursor, seconds }, { byPerson });
      game.select([hint.cell ?? cursor]);
      return;
    }
    const isLast = stage === hint.stages.length - 1;
    const label = isLast ? hint.lastLabel : (hint.firstLabel ?? 'Tell me more');
    const next = { label, run: () => this.showStage(hint, stage + 1, true), isMain: true };
    const close = closing(game);
    const scene = { ...shown, actions: isLast && this.isReadonly() ? [close] : [next, close] };
    this.current = { hint, stage, scene };
    // A selected cell would look like part of the hint.
    if (stage === 0) game.selection = [];
    game.show(scene);
  }

  private say(text: string): void {
    this.game.show({ text, actions: [closing(this.game)] });
  }

  /** Null if the board changed first, or if the puzzle has no single solution to teach. */
  private async ask<Answer, Result>(
    question: (signal: AbortSignal) => Promise<Answer>,
    show: (answer: Answer) => Result,
  ): Promise<Result | null> {
    const { game } = this;
    game.cancelWork();
    const unfinished = unfinishedText(game.position);
    if (unfinished) {
      this.say(unfinished);
      return null;
    }
    const { signal } = game;
    const waiting = { text: 'Working…', actions: [{ label: 'Cancel', run: () => game.dismiss() }] };
    const timer = setTimeout(() => signal.aborted || game.show(waiting), PATIENCE_MS);
    try {
      const answer = await question(signal);
      if (signal.aborted) return null;
      if (game.scene === waiting) game.show(undefined);
      return show(answer);
    } catch (error) {
      if (signal.aborted) return null;
      if (hasCode(error, 'not-unique')) {
        const isBlank = isEmpty(game.position);
        this.say(isBlank ? 'Enter a puzzle first.' : 'That needs a puzzle with just one solution.');
        return null;
      }
      this.say('That did not work. Reload the page, and try again.');
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
