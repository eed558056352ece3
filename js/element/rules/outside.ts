/** Where a clue beside the grid stands, and which cells it looks along. */

import { columnOf, type Point, range, rowOf } from '../geometry.js';

type Heading = readonly [down: number, right: number];

const SIDES = { top: [1, 0], left: [0, 1], bottom: [-1, 0], right: [0, -1] } as const;
const DIRECTIONS = {
  'down-right': [1, 1],
  'down-left': [1, -1],
  'up-right': [-1, 1],
  'up-left': [-1, -1],
} as const;

/** As `Rules` has it. Only a slanted clue has a direction. */
export interface Post {
  side: keyof typeof SIDES;
  index: number;
  direction?: keyof typeof DIRECTIONS;
}

export const headingOf = ({ side, direction }: Post): Heading =>
  direction ? DIRECTIONS[direction] : SIDES[side];

function firstPlace({ side, index }: Post, size: number): [row: number, column: number] {
  const start = (step: number) => (step === 0 ? index : step > 0 ? 0 : size - 1);
  return [start(SIDES[side][0]), start(SIDES[side][1])];
}

/** From the clue inward. */
export function cellsFrom(post: Post, size: number): number[] {
  const [[row, column], [down, right]] = [firstPlace(post, size), headingOf(post)];
  return range(size)
    .map((steps) => [row + steps * down, column + steps * right] as const)
    .filter((place) => place.every((at) => at >= 0 && at < size))
    .map((place) => place[0] * size + place[1]);
}

/** So far beyond the edge of the grid, on the clue's line. */
export function pointOf(post: Post, size: number, beyond: number): Point {
  const [[row, column], [down, right]] = [firstPlace(post, size), headingOf(post)];
  return [column + 0.5 - right * (0.5 + beyond), row + 0.5 - down * (0.5 + beyond)];
}

/** Every place for a straight clue, or for a slanted one, once each. */
export function allPosts(size: number, isSlanted: boolean): Post[] {
  const sides = Object.keys(SIDES) as Post['side'][];
  const straight = sides.flatMap((side) => range(size).map((index): Post => ({ side, index })));
  if (!isSlanted) return straight;
  const directions = Object.keys(DIRECTIONS) as (keyof typeof DIRECTIONS)[];
  return straight.flatMap((post) => {
    const [inward, [row]] = [SIDES[post.side], firstPlace(post, size)];
    // A diagonal from a corner is counted with the top or the bottom, if it can be.
    const leadsIn = ([down, right]: Heading) =>
      down === inward[0] || (right === inward[1] && row !== (down > 0 ? 0 : size - 1));
    return directions
      .filter((direction) => leadsIn(DIRECTIONS[direction]))
      .map((direction) => ({ ...post, direction }));
  });
}

/** Whether going from one cell to the other is going the clue's way, along its line. */
export function runsThrough(post: Post, from: number, to: number, size: number): boolean {
  const [down, right] = headingOf(post);
  const [rows, columns] = [rowOf, columnOf].map((of) => Math.sign(of(to, size) - of(from, size)));
  return rows === down && columns === right && cellsFrom(post, size).includes(from);
}
