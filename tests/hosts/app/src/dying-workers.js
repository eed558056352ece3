import { createPool } from '../node_modules/ninefold/dist/pool.js';
import { print } from './check.js';

const CRASH = `addEventListener('message', (event) => {
  if (!event.data.name) return;
  event.stopImmediatePropagation();
  throw new Error('crash');
});`;

/** Counts with a pool whose first `deaths` workers crash, or are ended from outside. */
function count(deaths, isCrash) {
  let started = 0;
  const createWorker = (script) => {
    const isDoomed = started++ < deaths;
    const parts = isDoomed && isCrash ? [CRASH, script] : [script];
    const worker = new Worker(URL.createObjectURL(new Blob(parts, { type: 'text/javascript' })));
    const post = worker.postMessage.bind(worker);
    if (isDoomed && !isCrash)
      worker.postMessage = (data) => (data.name ? worker.terminate() : post(data));
    return worker;
  };
  return createPool({ createWorker })
    .countSolutions(new Uint8Array(81))
    .catch((error) => error.message.match(/died/)?.[0]);
}

print(await Promise.all([count(1, true), count(2, true), count(1, false), count(2, false)]));
