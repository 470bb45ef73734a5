import { parentPort, workerData } from 'node:worker_threads';
import { advise, HARD_MILLISECONDS } from './levels.js';
import { reviewGame } from './review.js';
import type { Job, Reply } from './thinker.js';

const wantedTicket = workerData as Int32Array;

parentPort?.on('message', ({ ticket, job }: { ticket: number; job: Job }) => {
  const cancelled = (): boolean => Atomics.load(wantedTicket, 0) !== ticket;
  const reply = (answer: Reply['answer']): void =>
    parentPort?.postMessage({ ticket, answer } satisfies Reply);
  if (cancelled()) return;
  if (job.kind === 'advise')
    reply(advise(job.position, job.level, { milliseconds: HARD_MILLISECONDS, cancelled }));
  else for (const verdict of reviewGame(job.game, cancelled)) reply(verdict);
});
