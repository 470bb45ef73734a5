// The fixture holds kept mistakes of format 5. It is never edited: every later release has to open it.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { PUZZLE_COURSE } from '../../src/app/training/puzzle-courses.js';
import { ideaRecords } from '../../src/core/training/idea-records.js';
import { appIn, solve } from '../support/models.js';
import { ROOT, Sandbox } from '../support/program.js';

test('its mistakes are counted by idea, and come back with their margins', () => {
  const box = new Sandbox();
  fs.cpSync(`${ROOT}/__tests__/fixtures/progress-format-5-mistakes`, box.home, { recursive: true });
  const app = appIn(box, { clock: { now: Date.parse('2027-01-05T12:00Z') } });
  expect(ideaRecords(app.progress.read())[0]).toMatchObject({ idea: 'stop', waiting: 1 });
  const met = [1, 2].map(() => {
    const training = app.train(PUZZLE_COURSE);
    solve(training);
    const { played, margins, reason } = training.attempt.exercise;
    return [played, margins.better - margins.worse, reason.idea];
  });
  expect(met).toEqual([
    ['b2', 8, 'stop'],
    ['d3', Infinity, undefined],
  ]);
  expect(app.warnings.all).toEqual([]);
});
