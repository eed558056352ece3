// The hosts' own workers and signals fit the package's types.

import { Worker as Thread } from 'node:worker_threads';
import { createPool } from 'ninefold/pool';

createPool({ createWorker: (script) => new Thread(script, { eval: true }) });
createPool({ createWorker: () => new Worker('worker.js') }).solve('', {
  signal: AbortSignal.abort(),
});
