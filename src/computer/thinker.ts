import { Worker } from 'node:worker_threads';
import type { Game } from '../engine/game.js';
import type { Position } from '../engine/rules.js';
import type { Level } from '../notation/record.js';
import type { Verdict } from './review.js';
import type { Advice } from './think.js';

export type Job =
  | { readonly kind: 'advise'; readonly position: Position; readonly level: Level }
  | { readonly kind: 'review'; readonly game: Game };

export interface Reply {
  readonly ticket: number;
  readonly answer: Advice | Verdict;
}

/** Thinks about one thing at a time. A new question cancels the last, whose answer is never delivered. */
export interface Thinker {
  advise(position: Position, level: Level, deliver: (advice: Advice) => void): void;
  review(game: Game, deliver: (verdict: Verdict) => void): void;
  cancel(): void;
}

/** Thinks in a worker thread, which starts at the first question. */
export class BackgroundThinker implements Thinker {
  private worker: Worker | undefined;
  /** Shared with the worker, which is too busy searching to read a message. */
  private readonly wantedTicket = new Int32Array(new SharedArrayBuffer(4));
  private deliver: (answer: never) => void = () => {};

  advise(position: Position, level: Level, deliver: (advice: Advice) => void): void {
    this.ask({ kind: 'advise', position, level }, deliver);
  }

  review(game: Game, deliver: (verdict: Verdict) => void): void {
    this.ask({ kind: 'review', game }, deliver);
  }

  cancel(): void {
    Atomics.add(this.wantedTicket, 0, 1);
  }

  private ask(job: Job, deliver: (answer: never) => void): void {
    this.cancel();
    this.deliver = deliver;
    this.worker ??= this.start();
    this.worker.postMessage({ ticket: this.wantedTicket[0], job });
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: this.wantedTicket });
    worker.on('message', ({ ticket, answer }: Reply) => {
      if (ticket === this.wantedTicket[0]) this.deliver(answer as never);
    });
    worker.unref();
    return worker;
  }
}
