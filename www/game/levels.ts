/** The level of any game, which is worked out when it is wanted and so needs no storing. */

import type { Level } from 'ninefold';
import { puzzleKey, type State } from '../storage/states.js';
import { pool } from '../ui/page.js';
import { RATING_LIMIT_MS } from './diagnosis.js';

const known = new Map<string, Level | undefined>();

/** Undefined for a puzzle that has no rating, such as one that is half typed. */
export async function levelOf(state: State, signal?: AbortSignal): Promise<Level | undefined> {
  const key = puzzleKey(state);
  if (known.has(key) || state.clues || state.painted) return known.get(key);
  const puzzle = { grid: state.givens, rules: state.rules };
  const rating = await pool.rate(puzzle, { timeoutMs: RATING_LIMIT_MS, signal }).catch(() => {});
  if (!signal?.aborted) known.set(key, rating?.level);
  return rating?.level;
}
