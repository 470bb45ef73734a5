import { parentPort, workerData } from 'node:worker_threads';
import { JOBS, type Job } from './jobs.js';

const wantedTicket = workerData as Int32Array;

parentPort?.on('message', ({ ticket, job, question }: { ticket: number; job: Job; question: never }) => {
  const cancelled = (): boolean => Atomics.load(wantedTicket, 0) !== ticket;
  if (cancelled()) return;
  for (const answer of JOBS[job](question, cancelled)) parentPort?.postMessage({ ticket, answer });
});
