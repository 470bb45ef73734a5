import fs from 'node:fs';
import { afterEach, expect, jest } from '@jest/globals';
import { watchFile } from '../../src/storage/watch.js';
import { posixTest } from '../support/posix.js';
import { Sandbox } from '../support/program.js';
import { eventually } from '../support/terminal.js';

afterEach(() => void jest.restoreAllMocks());

posixTest('a folder that has a second name is watched by its real one', async () => {
  const box = new Sandbox({ 'real/scores.jsonl': '' });
  fs.symlinkSync(box.path('real'), box.path('other'));
  const watch = jest.spyOn(fs, 'watch');
  const onChange = jest.fn();
  const stop = watchFile(box.path('other/scores.jsonl'), onChange);
  expect(watch.mock.calls.map(([folder]) => folder)).toEqual([box.path('real')]);
  // Written until it is seen, since macOS begins to watch a moment later.
  await eventually(() => {
    fs.appendFileSync(box.path('real/scores.jsonl'), '\n');
    return onChange.mock.calls.length > 0;
  });
  stop();
});
