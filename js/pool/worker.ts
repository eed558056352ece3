/** What runs in each worker of a pool: `ninefold/worker`. It keeps nothing between requests. */

import { solveMany } from '../api/solving.js';
import { interruptOn } from '../runtime/clock.js';
import { adoptModules } from '../runtime/whole.js';
import { CALLS } from './calls.js';
import { builtIn } from './node.js';
import { solutionsPage } from './pages.js';
import { type Reply, type ToWorker, toFailure } from './protocol.js';

const HANDLERS = { ...CALLS, solveMany, solutionsPage };

function answer(message: ToWorker): Reply {
  try {
    if ('modules' in message) {
      if (message.interrupted) interruptOn(message.interrupted);
      return { value: adoptModules(message.modules) };
    }
    return { value: Reflect.apply(HANDLERS[message.name], undefined, message.args) };
  } catch (error) {
    return { failure: toFailure(error) };
  }
}

const parent = builtIn('node:worker_threads')?.parentPort;
if (parent) parent.on('message', (message) => parent.postMessage(answer(message as ToWorker)));
else if ('WorkerGlobalScope' in globalThis) {
  addEventListener('message', ({ data }) => postMessage(answer(data)));
}
