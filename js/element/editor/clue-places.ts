/** Where the clues beside the grid stand, and which of them share a place. */

import type { RuleSet } from '../../grids.js';
import { distance, type Point } from '../geometry.js';
import { type Figure, figuresOf, isLike } from '../rules/figures.js';
import { isSlanted } from '../rules/kinds.js';
import { allPosts, cellsFrom, type Post, pointOf } from '../rules/outside.js';
import { shapesOf } from '../rules/rule-set.js';

export interface Clue extends Figure {
  post: Post;
}

/** What src/draw/outside.rs gives one clue. */
export const ROOM = 0.85;
/** From this far out, the two slanted clues of one place start at one point. */
const SLANTED = 0.5;

export const allClues = (kind: string, size: number): Clue[] =>
  allPosts(size, isSlanted(kind)).map((post) => ({ kind, post, cells: cellsFrom(post, size) }));

/** Where a clue stands, unless another has that place. */
export const homeOf = (post: Post, size: number): Point =>
  pointOf(post, size, post.direction ? SLANTED : ROOM / 2);

/** The clue that looks the other way from the same place. Those near a corner have none. */
export function twinOf(clue: Figure, size: number): Clue | undefined {
  const home = clue.post && homeOf(clue.post, size);
  return allClues(clue.kind, size).find(
    (it) => home && distance(home, homeOf(it.post, size)) === 0 && !isLike(it, clue),
  );
}

export const isSet = (clue: Figure, ruleSet: RuleSet) =>
  figuresOf(ruleSet).some((it) => isLike(it, clue));

/** Each clue of a kind, with the point at which the engine has drawn its number. */
export function drawnClues(kind: string, ruleSet: RuleSet): [Clue, Point][] {
  const clues = figuresOf(ruleSet).filter((it) => it.kind === kind);
  return shapesOf(ruleSet)
    .filter(({ role }) => role === `clue ${kind}`)
    .flatMap(({ form }, at) => ('text' in form ? [[clues[at] as Clue, form.text[0]]] : []));
}
