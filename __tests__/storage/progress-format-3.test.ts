// The fixture holds a progress log of format 3. It is never edited: every later release has to open it.
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { PUZZLE_COURSE } from '../../src/app/training/puzzle-courses.js';
import { FIRST_STEPS } from '../support/games.js';
import { appIn, solve } from '../support/models.js';
import { ROOT, Sandbox } from '../support/program.js';
import { caughtUp } from '../support/reviewed-games.js';

function sample() {
  const box = new Sandbox();
  fs.cpSync(`${ROOT}/__tests__/fixtures/progress-format-3`, box.home, { recursive: true });
  return appIn(box, { clock: { now: Date.parse('2027-01-01T12:00Z') } });
}

test('its progress is whole, and a hint that was shown twice counts once', () => {
  const app = sample();
  const progress = app.progress.read();
  expect(app.warnings.all).toEqual([]);
  expect([...progress.lessons]).toEqual(['two-ways']);
  expect(progress.ladder.levelRecord(2).won).toBe(1);
  expect(progress.effortSoFar(3)).toEqual({ misses: 0, hints: 2 });
});

test('the names that it assumed for a game are in that game when it is opened', () => {
  const { home, games } = sample();
  const { game } = JSON.parse(/.*"assumed".*/.exec(fs.readFileSync(`${home}/progress.jsonl`, 'utf8'))[0]);
  fs.mkdirSync(`${home}/games`);
  fs.writeFileSync(`${home}/games/game-${game}.txt`, `format: 2\nid: ${game}\n${FIRST_STEPS}moves: b1`);
  expect(games.load(game).record).toMatchObject({ blue: 'Ada', red: 'Grace' });
});

test('of its two mistakes, only the one that needed a hint comes back', () => {
  const app = sample();
  caughtUp(app);
  const training = app.train(PUZZLE_COURSE);
  expect(training.attempt.exercise).toMatchObject({
    kind: 'mistake',
    played: 'a2',
    solution: 'c2',
    margins: { better: expect.any(Number), worse: expect.any(Number) },
  });
  solve(training);
  expect(app.train(PUZZLE_COURSE).number).toBe(1);
});
