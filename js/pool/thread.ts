/** One worker, as promises. */

import { SudokuError } from '../errors.js';
import { compileModules } from '../runtime/whole.js';
import { type CreateWorker, createSharedFlag, keepProcessAlive, listen } from './hosts.js';
import { type Reply, type Request, type ToWorker, toError } from './protocol.js';

/** worker.ts, bundled. The build fills it in. */
declare const WORKER_SCRIPT: string;

export class Thread {
  /** Set once the worker has ended, for whatever reason. */
  death: Error | undefined;
  private readonly worker: ReturnType<CreateWorker>;
  private readonly interrupted = createSharedFlag();
  private ready: Promise<unknown> | undefined;
  private waiting: { resolve(value: unknown): void; reject(error: Error): void } | undefined;
  private hasReplied = false;
  private ending: unknown;

  constructor(createWorker: CreateWorker) {
    this.worker = createWorker(WORKER_SCRIPT);
    listen(
      this.worker,
      (message) => this.receive(message as Reply),
      (cause) => this.stop(cause),
    );
  }

  /** The caller waits for one request to settle before it sends another. */
  async run(request: Request): Promise<unknown> {
    keepProcessAlive(this.worker, true);
    try {
      this.ready ??= compileModules().then((modules) =>
        this.send({ modules, interrupted: this.interrupted }),
      );
      await this.ready.catch((error) => {
        this.stop(error);
        throw error;
      });
      return await this.send(request);
    } finally {
      if (!this.death) keepProcessAlive(this.worker, false);
    }
  }

  /** Ends the worker. In Node, the result is a promise for its end. */
  stop(cause: unknown): unknown {
    if (this.death) return this.ending;
    const error = this.hasReplied
      ? new Error(`A worker of the pool died (${cause}).`)
      : new SudokuError(
          'unsupported',
          `A worker of the pool could not start (${cause}). Under a Content-Security-Policy, ` +
            'allow blob: in worker-src, or pass a createWorker that runs ninefold/worker.',
        );
    this.death = Object.assign(error, { cause });
    this.waiting?.reject(this.death);
    if (this.interrupted) Atomics.store(this.interrupted, 0, 1);
    keepProcessAlive(this.worker, true);
    this.ending = this.worker.terminate();
    return this.ending;
  }

  private send(message: ToWorker): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.death) throw this.death;
      this.waiting = { resolve, reject };
      this.worker.postMessage(message);
    });
  }

  private receive(reply: Reply): void {
    // A script that wraps ninefold/worker may post messages of its own.
    if (typeof reply !== 'object' || reply === null) return;
    if ('failure' in reply) this.waiting?.reject(toError(reply.failure));
    else if ('value' in reply) this.waiting?.resolve(reply.value);
    else return;
    this.hasReplied = true;
  }
}
