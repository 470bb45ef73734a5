import { Worker } from 'node:worker_threads';
import type { Job, JobInput, JobResult } from './jobs.js';

/** Thinks about one thing at a time. A new job cancels the last, whose results are never delivered. */
export interface Thinker {
  /** Returns the function that cancels the job. */
  ask<J extends Job>(job: J, input: JobInput<J>, deliver: (result: JobResult<J>) => void): () => void;
}

/** Thinks in a worker thread, which starts at the first job. */
export class BackgroundThinker implements Thinker {
  private worker: Worker | undefined;
  /** Shared with the worker, which is too busy searching to read a message. */
  private readonly wantedTicket = new Int32Array(new SharedArrayBuffer(4));
  private deliver: (result: never) => void = () => {};

  ask<J extends Job>(job: J, input: JobInput<J>, deliver: (result: JobResult<J>) => void): () => void {
    const ticket = Atomics.add(this.wantedTicket, 0, 1) + 1;
    this.deliver = deliver;
    this.worker ??= this.start();
    this.worker.postMessage({ ticket, job, input });
    return () => void Atomics.compareExchange(this.wantedTicket, 0, ticket, ticket + 1);
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: this.wantedTicket });
    worker.on('message', ({ ticket, result }: { ticket: number; result: never }) => {
      if (ticket === this.wantedTicket[0]) this.deliver(result);
    });
    worker.unref();
    return worker;
  }
}
