/** What the engine says of the givens. It is worked out off the main thread as they change. */

import type { Analysis, Rating } from 'ninefold';
import { board, countFilled, messageOf, pool } from './page.js';

export interface Diagnosis {
  analysis?: Analysis;
  rating?: Rating;
  failure?: string;
}

/** Cancelling a search costs its worker, so none starts in the middle of a run of keys. */
const PAUSE_MS = 90;

let givensKey: string | undefined;
let work = new AbortController();
let diagnosis: Diagnosis = {};

/** The diagnosis so far. When the givens have changed it starts again, and calls back with news. */
export function diagnose(onNews: () => void): Diagnosis {
  const { grid } = board.puzzle;
  if (grid.join('') === givensKey) return diagnosis;
  givensKey = grid.join('');
  diagnosis = {};
  work.abort();
  work = new AbortController();
  const { signal } = work;
  const report = (news: Diagnosis) => {
    if (signal.aborted) return;
    diagnosis = { ...diagnosis, ...news };
    onNews();
  };
  const search = async () => {
    const analysis = await pool.analyze(grid, { signal });
    report({ analysis });
    if (analysis.status === 'unique' && !grid.every(Boolean)) {
      report({ rating: await pool.rate(grid, { signal }) });
    }
  };
  if (countFilled(grid) > 0) {
    setTimeout(() => search().catch((error) => report({ failure: messageOf(error) })), PAUSE_MS);
  }
  return diagnosis;
}
