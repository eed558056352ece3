/** What differs between Web Workers and Node's worker threads. */

import { badType, SudokuError } from '../errors.js';
import { builtIn, type NodeWorker } from './node.js';

/** The part of a Web Worker that a pool uses. */
export interface WebWorker {
  postMessage(message: unknown): void;
  addEventListener(
    type: 'message' | 'messageerror' | 'error',
    listener: (event: object) => void,
  ): void;
  terminate(): void;
}

export type CreateWorker = (script: string) => WebWorker | NodeWorker;

const FALLBACK_CORES = 2;

let scriptUrl: string | undefined;

export function coreCount(): number {
  return (
    builtIn('node:os')?.availableParallelism() ??
    globalThis.navigator?.hardwareConcurrency ??
    FALLBACK_CORES
  );
}

export const createInlineWorker: CreateWorker = (script) => {
  const hasWebWorkers = typeof Worker === 'function';
  // Outside a page Node's kind comes first: only it can let an idle process end.
  const threads = hasWebWorkers && 'document' in globalThis ? null : builtIn('node:worker_threads');
  if (threads) return new threads.Worker(script, { eval: true });
  if (!hasWebWorkers) {
    throw new SudokuError('unsupported', 'Found no workers on this host; a pool needs them.');
  }
  scriptUrl ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return new Worker(scriptUrl);
};

export function listen(
  worker: WebWorker | NodeWorker,
  onMessage: (message: unknown) => void,
  onDeath: (cause: unknown) => void,
): void {
  if (typeof worker?.postMessage !== 'function' || typeof worker.terminate !== 'function') {
    throw badType('the result of createWorker', worker, 'a Worker');
  }
  if ('on' in worker) {
    worker.on('message', onMessage);
    worker.on('messageerror', onDeath);
    worker.on('error', onDeath);
    worker.on('exit', (code) => onDeath(`exit code ${code}`));
    return;
  }
  worker.addEventListener('message', (event) => onMessage((event as MessageEvent).data));
  worker.addEventListener('messageerror', () => onDeath('a message could not be read'));
  worker.addEventListener('error', (event) => {
    // Otherwise the page would get it again as an uncaught error.
    (event as ErrorEvent).preventDefault();
    onDeath((event as ErrorEvent).message ?? 'its script did not load');
  });
  // A Web Worker has no event for being ended from outside.
  const terminate = worker.terminate.bind(worker);
  worker.terminate = () => {
    terminate();
    onDeath('terminated');
  };
}

export function keepProcessAlive(worker: WebWorker | NodeWorker, alive: boolean): void {
  if (!('unref' in worker)) return;
  if (alive) worker.ref();
  else worker.unref();
}

/** A page may share memory only under special headers, and its workers stop well without. */
export function createSharedFlag(): Int32Array | undefined {
  const canShare = typeof SharedArrayBuffer === 'function' && builtIn('node:worker_threads');
  return canShare && !('document' in globalThis)
    ? new Int32Array(new SharedArrayBuffer(4))
    : undefined;
}
