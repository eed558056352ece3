/** Scrolls a zoomed frame to what matters. Where grids overlap, it shows one of them at a time. */

import { type Corner, GRID_SIZE, isInGrid, overlaps } from '../../../grids.js';
import { centreOf, distance, type Point } from '../../geometry.js';
import type { Drawing } from '../../hints/drawing.js';
import type { Game } from '../../model/game.js';
import type { Position } from '../../model/position.js';
import { isTeaching } from '../../model/scene.js';
import { cellsOfHouses } from '../../rules/rule-set.js';

/** In pixels. A finger cannot pick among narrower cells. */
const NARROWEST_TO_TAP = 26;

export class Zoom {
  private followed: string | undefined;
  private seen: Position | undefined;

  constructor(
    private readonly game: Game,
    private readonly frame: HTMLElement,
    private readonly grid: HTMLElement,
  ) {}

  /** Whether a finger on the whole puzzle can mean no more than one of its grids. */
  get isTooFine(): boolean {
    const { position, isZoomed } = this.game;
    return overlaps(position) && !isZoomed && this.cellWidth < NARROWEST_TO_TAP;
  }

  /** Keeps the cursor, or what a hint is about, in sight. No move is made out of sight. */
  follow(nodes: readonly HTMLElement[], drawing: Drawing): void {
    const { position, isZoomed } = this.game;
    const wasZoomed = this.followed !== undefined;
    const cells = isZoomed ? cellsToShow(this.game, drawing) : [];
    if (isZoomed && (cells.join() !== this.followed || position !== this.seen)) {
      if (!overlaps(position)) {
        if (isTeaching(this.game.scene)) this.centre(middleOf(cells, position.size));
        nodes[cells[0] ?? 0]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      } else if (!wasZoomed || !cells.every((cell) => this.shows(nodes[cell]))) {
        const [row, column] = gridFor(cells, position);
        this.centre([column + GRID_SIZE / 2, row + GRID_SIZE / 2]);
      }
    }
    this.seen = position;
    this.followed = isZoomed ? cells.join() : undefined;
  }

  private get cellWidth(): number {
    return this.grid.getBoundingClientRect().width / this.game.position.size;
  }

  private shows(node: HTMLElement | undefined): boolean {
    const [inner, outer] = [node?.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    if (!inner) return false;
    const [left, top] = [inner.left - outer.left, inner.top - outer.top];
    const { clientWidth, clientHeight, clientLeft } = this.frame;
    const fits = (start: number, room: number) =>
      start >= clientLeft && start + inner.width <= clientLeft + room;
    return fits(left, clientWidth) && fits(top, clientHeight);
  }

  private centre([x, y]: Point): void {
    const { frame, cellWidth } = this;
    const [inner, outer] = [this.grid.getBoundingClientRect(), frame.getBoundingClientRect()];
    const offset = (at: number, room: number) => at * cellWidth - room / 2 - frame.clientLeft;
    frame.scrollBy(
      inner.left - outer.left + offset(x, frame.clientWidth),
      inner.top - outer.top + offset(y, frame.clientHeight),
    );
  }
}

/** The one that must be seen comes first. */
function cellsToShow({ position, pointed, scene, reason }: Game, drawing: Drawing): number[] {
  if (pointed.length > 0) return [...pointed];
  const { place = [], eliminate = [] } = scene?.lesson?.step ?? {};
  const latest = drawing.links.filter(({ isPast }) => !isPast).flatMap(({ to }) => to);
  const news = reason === undefined ? [...place, ...eliminate] : latest;
  // The digits that a step uses may lie far from where it happens.
  const notes = drawing.marks.filter(({ role }) => role !== 'placed');
  const cells = [
    ...[...news, ...notes].map(({ cell }) => cell),
    ...drawing.cells,
    ...drawing.areas.flatMap((area) => area.cells),
    ...cellsOfHouses(position, drawing.houses),
  ];
  return cells.length > 0 ? cells : [position.cursor];
}

function middleOf(cells: number[], size: number): Point {
  const middle = (axis: 0 | 1) => {
    const places = cells.map((cell) => centreOf(cell, size)[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  return [middle(0), middle(1)];
}

/** Of the grids that have the first cell, the one with most of the others, or else the nearest. */
function gridFor(cells: number[], { size, rules }: Position): Corner {
  const [first = 0] = cells;
  const held = (corner: Corner) => cells.filter((cell) => isInGrid(corner, cell, size)).length;
  const away = ([row, column]: Corner) =>
    distance(centreOf(first, size), [column + GRID_SIZE / 2, row + GRID_SIZE / 2]);
  const around = (rules.grids ?? []).filter((corner) => isInGrid(corner, first, size));
  return around.sort((a, b) => held(b) - held(a) || away(a) - away(b))[0] ?? [0, 0];
}
