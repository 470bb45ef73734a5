import { parentPort, workerData } from 'node:worker_threads';
import { JOBS, type Job } from './jobs.js';

const wantedTicket = workerData as Int32Array;

parentPort?.on('message', ({ ticket, job, input }: { ticket: number; job: Job; input: never }) => {
  const cancelled = (): boolean => Atomics.load(wantedTicket, 0) !== ticket;
  if (cancelled()) return;
  for (const result of JOBS[job](input, cancelled)) parentPort?.postMessage({ ticket, result });
});
