import { Worker } from 'node:worker_threads';
import type { Answer, Job, Question } from './jobs.js';

/** Thinks about one thing at a time. A new question cancels the last, whose answers are never delivered. */
export interface Thinker {
  /** Returns the function that cancels the question. */
  ask<J extends Job>(job: J, question: Question<J>, deliver: (answer: Answer<J>) => void): () => void;
}

/** Thinks in a worker thread, which starts at the first question. */
export class BackgroundThinker implements Thinker {
  private worker: Worker | undefined;
  /** Shared with the worker, which is too busy searching to read a message. */
  private readonly wantedTicket = new Int32Array(new SharedArrayBuffer(4));
  private deliver: (answer: never) => void = () => {};

  ask<J extends Job>(job: J, question: Question<J>, deliver: (answer: Answer<J>) => void): () => void {
    const ticket = Atomics.add(this.wantedTicket, 0, 1) + 1;
    this.deliver = deliver;
    this.worker ??= this.start();
    this.worker.postMessage({ ticket, job, question });
    return () => void Atomics.compareExchange(this.wantedTicket, 0, ticket, ticket + 1);
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: this.wantedTicket });
    worker.on('message', ({ ticket, answer }: { ticket: number; answer: never }) => {
      if (ticket === this.wantedTicket[0]) this.deliver(answer);
    });
    worker.unref();
    return worker;
  }
}
