/** Draws the 81 cells and keeps the selection. */

export interface GridState {
  givens: Uint8Array;
  solution: Uint8Array | null;
  clashes: ReadonlySet<number>;
}

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class GridView {
  selected = 0;
  readonly #cells: HTMLTableCellElement[] = [];

  constructor(table: HTMLTableElement) {
    table.setAttribute('role', 'grid');
    for (let row = 0; row < 9; row++) {
      const line = table.insertRow();
      for (let column = 0; column < 9; column++) {
        const cell = line.insertCell();
        cell.setAttribute('role', 'gridcell');
        cell.addEventListener('focus', () => this.#select(row * 9 + column));
        this.#cells.push(cell);
      }
    }
    this.#select(0);
  }

  /** Moves the selection if the key is an arrow, and says whether it was. */
  move(key: string): boolean {
    const step = MOVES[key];
    if (!step) return false;
    const row = (Math.floor(this.selected / 9) + step[0] + 9) % 9;
    const column = ((this.selected % 9) + step[1] + 9) % 9;
    this.#cells[row * 9 + column]?.focus();
    return true;
  }

  draw({ givens, solution, clashes }: GridState): void {
    this.#cells.forEach((element, cell) => {
      const digit = givens[cell] || solution?.[cell];
      const kind = givens[cell] ? 'given' : digit ? 'solved' : 'empty';
      const states = clashes.has(cell) ? [kind, 'clash'] : [kind];
      element.textContent = digit ? String(digit) : '';
      element.className = states.join(' ');
      const place = `Row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;
      element.setAttribute('aria-label', [place, digit, ...states].filter(Boolean).join(', '));
    });
  }

  #select(selected: number): void {
    this.selected = selected;
    this.#cells.forEach((element, cell) => {
      element.tabIndex = cell === selected ? 0 : -1;
      element.setAttribute('aria-selected', String(cell === selected));
    });
  }
}
