/** Undo and redo, as patches that are small enough to store with the game. */

import { haveSameLayout } from '../../grids.js';
import { haveSameRules } from '../rules/rule-set.js';
import { blank, LAYERS, type LayerName, type Position } from './position.js';

/**
 * What to change in a position. It has `seconds` only where it leads to another game. One with a
 * `size` has `rules` too, and applies to an empty grid. Other overlapping grids count as a size.
 */
export type Patch = Partial<Record<LayerName, Record<number, number>> & Omit<Position, LayerName>>;

export interface History {
  position: Position;
  /** The next to apply is the last. */
  undo: readonly Patch[];
  redo: readonly Patch[];
}

const MAX_UNDO = 2000;

export const startHistory = (position: Position): History => ({ position, undo: [], redo: [] });

/** The same history if nothing that is worth an undo differs. */
export function record(history: History, position: Position, isOtherGame: boolean): History {
  const patch = difference(position, history.position);
  const resetsClock = isOtherGame && position.seconds !== history.position.seconds;
  if (Object.keys(patch).length === 0 && !resetsClock) return history;
  // Unlocking the givens and locking them again is no step, and so no end to a person's Undo.
  if (!isOtherGame && isOnlyMode(patch) && isOnlyMode(history.undo.at(-1))) {
    return { position, undo: history.undo.slice(0, -1), redo: [] };
  }
  const undo = [...history.undo, withPlace(patch, history.position, isOtherGame)];
  return { position, undo: undo.slice(-MAX_UNDO), redo: [] };
}

const isOnlyMode = (patch: Patch = {}) =>
  'mode' in patch && Object.keys(patch).every((key) => key === 'mode' || key === 'cursor');

export function travel(history: History, way: 'undo' | 'redo'): History {
  const patch = history[way].at(-1);
  if (!patch) return history;
  const position = apply(history.position, patch);
  const back = withPlace(
    difference(position, history.position),
    history.position,
    'seconds' in patch,
  );
  const other = way === 'undo' ? 'redo' : 'undo';
  return {
    ...history,
    position,
    [way]: history[way].slice(0, -1),
    [other]: [...history[other], back],
  };
}

function withPlace(patch: Patch, { cursor, seconds }: Position, isOtherGame: boolean): Patch {
  return isOtherGame ? { ...patch, seconds, cursor } : { ...patch, cursor };
}

function difference(from: Position, to: Position): Patch {
  const isResized = !haveSameLayout(from, to);
  const patch: Patch = isResized ? { size: to.size } : {};
  if (isResized || !haveSameRules(from, to)) patch.rules = to.rules;
  const base = isResized ? blank(to.size) : from;
  for (const name of LAYERS) {
    const changed = [...to[name].entries()].filter(([cell, value]) => value !== base[name][cell]);
    if (changed.length > 0) patch[name] = Object.fromEntries(changed);
  }
  if (from.mode !== to.mode) patch.mode = to.mode;
  if (from.title !== to.title) patch.title = to.title;
  return patch;
}

function apply(before: Position, patch: Patch): Position {
  const position = patch.size
    ? {
        ...blank(patch.size, patch.rules),
        mode: before.mode,
        title: before.title,
        seconds: before.seconds,
      }
    : before;
  const layers = LAYERS.map((name) => [
    name,
    position[name].map((value, cell) => patch[name]?.[cell] ?? value),
  ]);
  return { ...position, ...patch, ...Object.fromEntries(layers) };
}
