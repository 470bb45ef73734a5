import { JOBS, type Job, type JobInput, type JobResult } from '../app/background/jobs.js';
import type { Thinker } from '../app/background/thinker.js';
import type { Cancel } from '../app/base/front-end.js';

/** Thinking and pauses, for a front end that has no second thread and no reason to wait. */
export class WorkQueue implements Thinker {
  private readonly waiting = new Set<() => void>();

  ask<J extends Job>(job: J, input: JobInput<J>, deliver: (result: JobResult<J>) => void): Cancel {
    const think = JOBS[job] as (input: JobInput<J>, cancelled: () => boolean) => Iterable<JobResult<J>>;
    return this.add(() => {
      for (const result of think(input, () => false)) deliver(result);
    });
  }

  add(work: () => void): Cancel {
    this.waiting.add(work);
    return () => this.waiting.delete(work);
  }

  /** False if nothing was waiting. */
  doNext(): boolean {
    const [work] = this.waiting;
    this.waiting.delete(work);
    work?.();
    return work !== undefined;
  }
}
