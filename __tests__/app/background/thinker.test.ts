import { EventEmitter } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, jest, test } from '@jest/globals';
import { FIRST_STEPS, positionOf } from '../../support/games.js';
import { ROOT } from '../../support/program.js';

// The source looks for the worker beside itself; the real one is in the build.
const workers = new EventEmitter();
class BuiltWorker extends Worker {
  constructor(_, options) {
    super(`${ROOT}/dist/worker.js`, options);
    workers.emit('started', this);
  }
}
jest.unstable_mockModule('node:worker_threads', () => ({ Worker: BuiltWorker }));
const { BackgroundThinker } = await import('../../../src/app/background/thinker.js');
const { generateBoard, startPosition } = await import('../../../src/index.js');

test('an answer that was cancelled is dropped, even if it was already on its way', async () => {
  const thinker = new BackgroundThinker();
  const delivered = [];
  const started = new Promise((resolve) => workers.once('started', resolve));
  const ask = (position, level, deliver) => thinker.ask('move', { position, level }, deliver);
  const cancel = ask(positionOf(FIRST_STEPS), 3, () => delivered.push('small'));
  const worker = await started;
  await new Promise((resolve) => {
    worker.prependOnceListener('message', () => {
      cancel();
      resolve();
    });
  });
  expect(delivered).toEqual([]);

  ask(startPosition(generateBoard(26, '1')), 7, () => delivered.push('large'));
  const advice = await new Promise((resolve) => ask(positionOf(FIRST_STEPS, 'a3'), 7, resolve));
  expect([delivered, advice.outlook]).toEqual([[], { proved: true, result: 'loss' }]);
  await worker.terminate();
});
