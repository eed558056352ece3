/** A reading while the player checks it. */

import { conflicts, countSolutions } from 'ninefold';
import type { Doubt, Reading } from 'ninefold/picture';

export class Draft {
  readonly digits: number[];
  /** Whether each cell's digit is the player's, and no given. */
  readonly isOwn: boolean[];
  /** Those that the player has not settled. */
  doubts: Doubt[];
  selected: number | undefined;
  /** The cells whose digit or role the player has set. */
  private readonly edited = new Set<number>();

  constructor({ puzzle: { grid, entries }, doubts }: Reading) {
    this.digits = Array.from(grid, (given, cell) => given || (entries[cell] ?? 0));
    this.doubts = structuredClone(doubts);
    this.selected = doubts[0]?.cell;
    // A digit that was missed is most likely the player's, unless the givens are short of one.
    const ownsBlanks = entries.some(Boolean) && countSolutions(grid, { limit: 2 }) === 1;
    this.isOwn = Array.from(grid, (given, cell) => !given && Boolean(entries[cell] || ownsBlanks));
  }

  get puzzle() {
    const only = (isOwn: boolean) =>
      Uint8Array.from(this.digits, (digit, cell) => (this.isOwn[cell] === isOwn ? digit : 0));
    return { grid: only(false), entries: only(true) };
  }

  /** The givens that repeat in a row, a column or a box. */
  get clashes(): number[] {
    return conflicts(this.puzzle.grid).flatMap(({ cells }) => cells);
  }

  /** Takes over what the player has settled in an earlier reading of the same grid. */
  inherit({ edited, digits, isOwn }: Draft): void {
    for (const cell of edited) {
      [this.digits[cell], this.isOwn[cell]] = [digits[cell] ?? 0, isOwn[cell] ?? false];
      this.edited.add(cell);
    }
    this.doubts = this.doubts.filter(({ cell }) => !edited.has(cell));
    this.selected = this.doubts[0]?.cell;
  }

  doubtAt(cell: number | undefined): Doubt | undefined {
    return this.doubts.find((doubt) => doubt.cell === cell);
  }

  /** 0 empties the cell. If its role is in doubt too, that is asked next. */
  type(digit: number): void {
    if (this.selected === undefined) return;
    this.digits[this.selected] = digit;
    this.edited.add(this.selected);
    const doubt = this.doubtAt(this.selected);
    if (doubt?.roleUnsure && doubt.digits.length > 0 && digit > 0) doubt.digits = [];
    else this.settle();
  }

  setOwn(isOwn: boolean): void {
    if (this.selected === undefined) return;
    this.isOwn[this.selected] = isOwn;
    this.edited.add(this.selected);
    if (this.doubtAt(this.selected)?.digits.length === 0) this.settle();
  }

  /** Takes the selected cell as it stands, and goes on to the next doubt. */
  private settle(): void {
    const settled = this.doubtAt(this.selected);
    if (!settled) return;
    this.doubts = this.doubts.filter((doubt) => doubt !== settled);
    const next = this.doubts.find(({ cell }) => cell > settled.cell) ?? this.doubts[0];
    this.selected = next?.cell ?? settled.cell;
  }
}
