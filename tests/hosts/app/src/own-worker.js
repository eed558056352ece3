import { createPool } from 'ninefold/pool';
import { checkPool, print } from './check.js';

const pool = createPool({
  createWorker: () => new Worker(new URL('./pool-worker.js', import.meta.url), { type: 'module' }),
});

Promise.all([checkPool(pool), checkPool(createPool())]).then(([own, inline]) =>
  print({ own, inline }),
);
