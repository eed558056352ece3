/** Hands requests to workers, first come first served, and sees that each one settles. */

import type { CreateWorker } from './hosts.js';
import type { Request } from './protocol.js';
import { Thread } from './thread.js';
import type { Signal } from './types.js';

interface Job {
  /** Made when a worker is free, so that it can hold the time that is then left. */
  request(): Request;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
  signal: Signal | undefined;
  thread?: Thread;
  /** The job behind this one in the queue. */
  next?: Job | undefined;
}

/** A request that has outlived two workers is probably what kills them. */
const ATTEMPTS = 2;

export class Scheduler {
  private readonly idle: Thread[] = [];
  private busy = 0;
  private first: Job | undefined;
  private last: Job | undefined;
  /** The unsettled jobs. Each signal gets one listener, since Node warns at eleven. */
  private readonly jobs = new Map<Signal | undefined, Set<Job>>();
  private closing: Promise<unknown> | undefined;

  constructor(
    readonly size: number,
    private readonly createWorker: CreateWorker,
  ) {}

  /** Throws if the caller may not go on. */
  check(signal: Signal | undefined): void {
    if (signal?.aborted) throw signal.reason;
    if (this.closing) throw closed();
  }

  run<T>(request: () => Request, signal: Signal | undefined): Promise<T> {
    return new Promise((resolve, reject) => {
      this.check(signal);
      const job: Job = { request, resolve, reject, signal };
      this.jobs.set(signal, (this.jobs.get(signal) ?? new Set<Job>()).add(job));
      // Adding the same listener again does nothing.
      signal?.addEventListener('abort', this.onAbort);
      if (this.first && this.last) this.last.next = job;
      else this.first = job;
      this.last = job;
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    this.closing ??= Promise.all([
      ...[...this.jobs.keys()].flatMap((signal) => this.cancel(signal, closed())),
      ...this.idle.splice(0).map((thread) => thread.stop('closed')),
    ]);
    await this.closing;
  }

  private readonly onAbort = ({ target }: { target: unknown }): void => {
    const signal = target as Signal;
    this.cancel(signal, signal.reason);
  };

  /** A busy worker reads no messages, so it is ended. */
  private cancel(signal: Signal | undefined, reason: unknown): unknown[] {
    return [...(this.jobs.get(signal) ?? [])].map((job) => {
      job.reject(reason);
      this.forget(job);
      return job.thread?.stop('cancelled');
    });
  }

  private isOpen(job: Job): boolean {
    return this.jobs.get(job.signal)?.has(job) ?? false;
  }

  private forget(job: Job): void {
    const jobs = this.jobs.get(job.signal);
    if (!jobs?.delete(job) || jobs.size > 0) return;
    this.jobs.delete(job.signal);
    job.signal?.removeEventListener('abort', this.onAbort);
  }

  private dispatch(): void {
    while (this.first && this.busy < this.size) {
      const job = this.first;
      this.first = job.next;
      job.next = undefined;
      if (!this.isOpen(job)) continue;
      this.busy++;
      this.attempt(job).then(() => {
        this.busy--;
        this.dispatch();
      });
    }
    if (!this.first) this.last = undefined;
  }

  private async attempt(job: Job): Promise<void> {
    for (let attempt = 1; this.isOpen(job); attempt++) {
      let thread: Thread | undefined;
      try {
        thread = this.takeThread();
        job.thread = thread;
        job.resolve(await thread.run(job.request()));
      } catch (error) {
        if (thread?.death && error === thread.death && attempt < ATTEMPTS) continue;
        job.reject(error);
      }
      this.forget(job);
      if (thread && !thread.death) this.idle.push(thread);
    }
  }

  /** Workers start when there is work for them, and a dead one is simply not used again. */
  private takeThread(): Thread {
    const thread = this.idle.pop() ?? new Thread(this.createWorker);
    return thread.death ? this.takeThread() : thread;
  }
}

function closed(): Error {
  return new Error('The pool is closed.');
}
