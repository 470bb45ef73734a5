// The fixture holds a progress log of format 4. It is never edited: every later release has to open it.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { ideaCourse, PUZZLE_COURSE } from '../../src/app/training/puzzle-courses.js';
import { ideaRecords } from '../../src/core/training/idea-records.js';
import { reasonReport } from '../../src/plain/review-report.js';
import { appIn, solve } from '../support/models.js';
import { ROOT, Sandbox } from '../support/program.js';

function sample() {
  const box = new Sandbox();
  fs.cpSync(`${ROOT}/__tests__/fixtures/progress-format-4`, box.home, { recursive: true });
  return appIn(box, { clock: { now: Date.parse('2027-01-01T12:00Z') } });
}

test('its games count with their last endings, and none needs another review', () => {
  const app = sample();
  const { ladder, pointsLost } = app.progress.read();
  expect([app.warnings.all, app.backlog.count]).toEqual([[], 0]);
  expect(ladder.games.map(({ level, result }) => `${level} ${result}`)).toEqual([
    '2 won',
    '3 lost',
    '5 lost',
  ]);
  expect(pointsLost).toMatchObject({ average: 11, best: 10 });
});

test('two mistakes come back, and neither those that were withdrawn nor the one that was dropped', () => {
  const app = sample();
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
  expect(app.train(PUZZLE_COURSE).number).toBe(1);
});

test("a mistake that was kept as a race is counted and practised under today's idea, with columns", () => {
  const app = sample();
  expect(ideaRecords(app.progress.read()).map(({ waiting }) => waiting)).toEqual([1, 0, 0, 0, 0]);
  const { reason } = app.train(ideaCourse('stop', true)).attempt.exercise;
  expect(reasonReport(reason, { players: {}, you: 'blue', isPlayed: true }).join('\n')).toMatch(
    /^Right way, wrong stop.*You played b2 +Better: a2.*so far +5 to 8 +9 to 4\nends +you win by 2 +you win by 10/s,
  );
});
