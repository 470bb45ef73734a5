import { describe, expect, test } from '@jest/globals';
import { isNewcomer, suggestionsIn } from '../../../src/app/series/reminders.js';
import { LESSON_COURSE } from '../../../src/app/training/courses.js';
import { dailyResult } from '../../../src/app/training/daily-messages.js';
import { describeHint } from '../../../src/app/training/messages.js';
import { dailyCourse, PUZZLE_COURSE } from '../../../src/app/training/puzzle-courses.js';
import { previews } from '../../../src/core/engine/game.js';
import { play } from '../../../src/core/engine/rules.js';
import { dailyPuzzle, numberedPuzzle } from '../../../src/core/training/puzzles/collection.js';
import { gradeOf } from '../../../src/core/training/puzzles/grades.js';
import { BLUE_WINS } from '../../support/games.js';
import { appIn, attempt, playAll, solve, startGame, wrongMoveIn } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';
import { winningMoves } from '../../support/puzzles.js';

const DATE = '2027-01-04';
const noonOn = (date) => ({ now: new Date(`${date}T12:00`).getTime() });
const loggedIn = (box) => box.read('data/progress.jsonl').split('\n').filter(Boolean).map(JSON.parse);

function stumble(training) {
  attempt(training, wrongMoveIn(training.attempt.exercise));
  training.takeBack();
}

test('a solve is recorded with its wrong moves and hints', () => {
  const box = new Sandbox();
  const training = appIn(box).train(PUZZLE_COURSE, 30);
  stumble(training);
  for (const _ of ['the idea', 'the move', 'the move again, which is free']) training.hint();
  solve(training);
  expect(loggedIn(box).at(-1)).toMatchObject({ type: 'puzzle', number: 30, misses: 1, hints: 2 });
  expect(appIn(box).progress.read().puzzles.markOf(30)).toBe('helped');
});

describe('a hint that was seen before', () => {
  function askTwice(training) {
    training.hint();
    training.hint();
    return training;
  }

  test.each([
    { course: dailyCourse(DATE), number: 1 },
    { course: PUZZLE_COURSE, number: 30 },
  ])('is not counted again on a later visit to a $course.kind', ({ course, number }) => {
    const box = new Sandbox();
    appIn(box).train(course, number).hint();
    askTwice(appIn(box).train(course, number));
    solve(askTwice(appIn(box).train(course, number)));
    expect(loggedIn(box).at(-1)).toMatchObject({ type: course.kind, misses: 0, hints: 2 });
  });

  test('is told from those of other moves, also after a restart', () => {
    const app = appIn();
    const training = app.train(PUZZLE_COURSE, 300);
    const hintsAfter = ['a first try', 'a restart'].map(() => {
      attempt(askTwice(training), training.attempt.solution);
      training.hint();
      training.browse(-1);
      training.browse(1);
      return app.progress.read().effortSoFar(300).hints;
    });
    expect(hintsAfter).toEqual([3, 3]);
  });

  test('counts again once the puzzle has been solved', () => {
    const app = appIn();
    solve(askTwice(app.train(PUZZLE_COURSE, 30)));
    solve(askTwice(app.train(PUZZLE_COURSE, 30)));
    expect(app.progress.read().puzzles.markOf(30)).toBe('helped');
  });
});

test('a hint leaves the board as it was before a wrong move', () => {
  const training = appIn().train(PUZZLE_COURSE, 30);
  attempt(training, wrongMoveIn(training.attempt.exercise));
  training.hint();
  expect(training.attempt).toMatchObject({ played: [], phase: 'choosing', hint: 'idea' });
  expect(training.mistake).toBeUndefined();
});

test('a hint on a later move can still be told while the next move is judged, and after a wrong one', () => {
  for (let number = 1; number <= 12; number++) {
    const training = appIn(undefined, { practice: true }).train(PUZZLE_COURSE, number);
    attempt(training, training.attempt.solution);
    if (training.nextStep) continue;
    training.hint();
    const hint = describeHint(training.attempt);
    training.play(previews(training.attempt.played.at(-1).position).at(-1));
    expect([describeHint(training.attempt), hint]).toEqual([
      hint,
      expect.stringMatching(/^Hint: .*[a-z]\d|^Hint: .* (row|column) /),
    ]);
  }
});

test.each([
  ['closing', (app) => app.close()],
  ['skipping', (_, training) => training.browse(1)],
  ['opening another course', (app) => app.train(LESSON_COURSE)],
])('a winning move that is not yet judged still counts on %s', (_, leave) => {
  const box = new Sandbox();
  const app = appIn(box);
  const training = app.train(PUZZLE_COURSE, 1);
  const squares = winningMoves(numberedPuzzle(1));
  for (const square of squares.slice(0, -1)) attempt(training, square);
  training.play(play(training.attempt.played.at(-1).position, squares.at(-1)));
  leave(app, training);
  expect(appIn(box).progress.read().puzzles.markOf(1)).toBe('clean');
});

test('a skipped puzzle is passed over at the next start, and a tried one is marked', () => {
  const box = new Sandbox();
  const training = appIn(box).train(PUZZLE_COURSE);
  stumble(training);
  training.browse(1);
  const later = appIn(box);
  expect([later.train(PUZZLE_COURSE).number, later.progress.read().puzzles.markOf(1)]).toEqual([2, 'tried']);
});

test("only a lesson's wrong move is taken back by itself", () => {
  const afterWrongMove = (course) => {
    const training = appIn().train(course, 1);
    attempt(training, wrongMoveIn(training.attempt.exercise));
    return training.takesBackByItself;
  };
  expect([LESSON_COURSE, PUZZLE_COURSE].map(afterWrongMove)).toEqual([true, false]);
});

test('the last lesson leads to the level that the player has got to', () => {
  const app = appIn();
  playAll(startGame(app, 'computer: 2'), BLUE_WINS);
  const training = app.train(LESSON_COURSE, LESSON_COURSE.count);
  solve(training);
  expect(training.nextStep).toEqual({ kind: 'game', level: 3 });
});

describe('a daily', () => {
  const resultIn = (app) => dailyResult(app.progress.read(), app.daily, app.today, false);

  test('remembers its hints and wrong moves over several visits, in order', () => {
    const box = new Sandbox();
    const visit = () => appIn(box, { clock: noonOn(DATE) });
    visit().train(dailyCourse(DATE)).hint();
    stumble(visit().train(dailyCourse(DATE)));
    const app = visit();
    solve(app.train(dailyCourse(DATE)));
    expect(resultIn(app)).toEqual([
      `Star Duel daily, Monday ${DATE}, ${gradeOf(dailyPuzzle(DATE))}`,
      '💡🟥⭐',
      'Solved with 1 wrong move and 1 hint. Streak: 1 day.',
      `Your turn: star-duel daily --date ${DATE}`,
    ]);
  });

  test('keeps its first result when it is solved again', () => {
    const app = appIn(undefined, { clock: noonOn(DATE) });
    const first = app.train(dailyCourse(DATE));
    stumble(first);
    solve(first);
    const result = resultIn(app);
    solve(app.train(dailyCourse(DATE)));
    expect([resultIn(app), result[1]]).toEqual([result, '🟥⭐']);
  });

  test('that is begun on its day counts though it is finished in the night', () => {
    const clock = noonOn(DATE);
    const app = appIn(undefined, { clock });
    const training = app.train(dailyCourse(DATE));
    clock.now = new Date('2027-01-05T01:30').getTime();
    solve(training);
    expect(app.progress.read().streaks.current(app.today)).toBe(1);
  });

  test('is said to be waiting only to someone who has solved one, and that person is no newcomer', () => {
    const clock = noonOn(DATE);
    const app = appIn(undefined, { clock });
    startGame(app);
    const state = () => [suggestionsIn(app, true)?.hasDaily === true, isNewcomer(app)];
    expect(state()).toEqual([false, true]);
    solve(app.train(dailyCourse(DATE)));
    expect(state()).toEqual([false, false]);
    Object.assign(clock, noonOn('2027-01-05'));
    expect(state()).toEqual([true, false]);
  });
});

test('going back a puzzle is no skip', () => {
  const app = appIn();
  const training = app.train(PUZZLE_COURSE, 1);
  training.browse(-1);
  expect([training.number, app.progress.read().puzzles.next]).toEqual([300, 1]);
});
