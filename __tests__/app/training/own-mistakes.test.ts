import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { keepReview } from '../../../src/app/review-work/keep-review.js';
import { nameExercise } from '../../../src/app/training/messages.js';
import { dailyCourse, ideaCourse, PUZZLE_COURSE } from '../../../src/app/training/puzzle-courses.js';
import { wholeReview } from '../../../src/core/computer/review/review-game.js';
import { exerciseFromReview } from '../../../src/core/training/exercise.js';
import { puzzlesWith } from '../../../src/core/training/puzzles/puzzle-ideas.js';
import { Driven } from '../../support/controllers.js';
import { gameOf } from '../../support/games.js';
import { InProcessSandbox } from '../../support/in-process.js';
import { appIn, attempt, solve } from '../../support/models.js';
import { posixTest } from '../../support/posix.js';
import { BURNING, caughtUp, dateOf, GIVING, onDay, played, WALLED_IN } from '../../support/reviewed-games.js';
import { Terminal } from '../../support/terminal.js';

const LOG = 'data/progress.jsonl';
const dueOn = (box, day) => onDay(box, day).progress.read().mistakes.dueOn(dateOf(day));
const kindOf = (training) => training.attempt.exercise.kind;

/** A data folder with a game of day 1 that has one mistake or two, and was reviewed on day 2. */
function withMistakes(count) {
  return withReviewed(GIVING[10 * count]);
}

function withReviewed(...game) {
  const box = new InProcessSandbox();
  played(onDay(box, 1), ...game);
  caughtUp(onDay(box, 2));
  return box;
}

describe('a review keeps', () => {
  test.each([
    ['at most three mistakes of a game', 3, [GIVING[44]]],
    ['those of a game with a hint too', 2, [GIVING[20], 'computer: 2\nhelped: yes']],
    ["none of the computer's", 0, [GIVING[0]]],
    ['none of a game between people', 0, [GIVING[44], '']],
  ])('%s', (_, count, game) => {
    expect(dueOn(withReviewed(...game), 2)).toHaveLength(count);
  });

  test('nothing of a game from elsewhere, or of a review that is still going on', () => {
    const box = new InProcessSandbox();
    const app = onDay(box, 1);
    const { record } = played(app, GIVING[20]);
    const log = box.read(LOG);
    keepReview(app.progress, { ...record, id: 'theirs' }, wholeReview(record));
    keepReview(app.progress, record, wholeReview(record).with(0, undefined));
    expect(box.read(LOG)).toBe(log);
  });

  test('a line once, though it was missed twice', () => {
    const app = onDay(new InProcessSandbox(), 1);
    const { record } = played(app, GIVING[20]);
    const review = wholeReview(record);
    keepReview(app.progress, record, review.with(2, { ...review[2], reason: review[8].reason }));
    expect(app.progress.read().mistakes.waiting).toHaveLength(1);
  });

  test('a burn, whose margin is infinite', () => {
    const { exercise } = onDay(withReviewed(BURNING), 2).train(PUZZLE_COURSE).attempt;
    expect(exercise.margins.worse).toBe(-Infinity);
  });

  test('nothing on the disk in practice', () => {
    const box = new InProcessSandbox();
    const app = onDay(box, 1, { practice: true });
    played(app, GIVING[20]);
    expect(new Driven(app, { screen: 'game' }).settle().front.pointsLine).toBe(
      'You gave away 20 points, 3.3 a move.',
    );
    app.close();
    expect(fs.existsSync(box.home)).toBe(false);
  });
});

describe('a kept mistake', () => {
  test('comes on a later day, as the review had it, and a clean solve ends it', () => {
    const box = withMistakes(1);
    expect(kindOf(onDay(box, 1).train(PUZZLE_COURSE))).toBe('puzzle');
    const training = onDay(box, 2).train(PUZZLE_COURSE);
    const { exercise } = training.attempt;
    const game = gameOf(WALLED_IN, GIVING[10]);
    const { solution, margins, reason } = exerciseFromReview(game, wholeReview(game)[4]);
    expect(exercise).toMatchObject({ solution, played: 'b2', margins });
    expect(exercise.reason).toEqual(reason);
    expect(nameExercise(training.course, training.number, exercise)).toMatch(/game of yours/);
    solve(training);
    expect(training.attempt.reason.lines.better[0]).toBe(solution);
    expect(dueOn(box, 9)).toEqual([]);
  });

  test.each(
    Object.entries({
      'a hint': (training) => training.hint(),
      'a wrong move': (training) => attempt(training, training.attempt.exercise.played),
      'a skip': (training) => training.browse(1),
      'a solve with a hint': (training) => {
        training.hint();
        solve(training);
      },
      'a solve at the second go': (training) => {
        attempt(training, training.attempt.exercise.played);
        training.takeBack();
        solve(training);
      },
    }),
  )('waits for the next day after %s, and leaves the numbered puzzles alone', (_, tryIt) => {
    const box = withMistakes(1);
    tryIt(onDay(box, 2).train(PUZZLE_COURSE));
    expect(onDay(box, 2).train(PUZZLE_COURSE).number).toBe(1);
    expect(onDay(box, 2).progress.read().puzzles).toEqual(appIn().progress.read().puzzles);
    const training = onDay(box, 3).train(PUZZLE_COURSE);
    expect(kindOf(training)).toBe('mistake');
    solve(training);
    expect(dueOn(box, 9)).toEqual([]);
  });

  test('takes turns with the numbered puzzles', () => {
    const training = onDay(withMistakes(2), 2).train(PUZZLE_COURSE);
    const met = Array.from({ length: 5 }, () => {
      const name = kindOf(training) === 'mistake' ? 'mistake' : training.number;
      solve(training);
      training.goOn();
      return name;
    });
    expect(met).toEqual(['mistake', 1, 'mistake', 2, 51]);
  });

  test.each([1, -1])('is left by step %i for the puzzle that is next', (step) => {
    const training = onDay(withMistakes(2), 2).train(PUZZLE_COURSE);
    training.browse(step);
    expect({ kind: kindOf(training), number: training.number }).toEqual({ kind: 'puzzle', number: 1 });
  });

  test('may follow a daily, but never a number that was asked for', () => {
    const kindAfter = (...opened) => {
      const training = onDay(withMistakes(1), 2).train(...opened);
      solve(training);
      training.goOn();
      return kindOf(training);
    };
    expect(kindAfter(dailyCourse(dateOf(2)))).toBe('mistake');
    expect(kindAfter(PUZZLE_COURSE, 1)).toBe('puzzle');
  });

  test.each([
    ['code', /"code":"sd\d-../, '"code":"sd1-'],
    ['margin', /"margins":\{/, '"other":{'],
    ['line', /"better":\["\w+"/, '"better":["z9"'],
  ])('with a damaged %s is passed over for the next', (_, whole, damaged) => {
    const box = withMistakes(2);
    box.write(LOG, box.read(LOG).replace(whole, damaged));
    expect(onDay(box, 2).train(PUZZLE_COURSE).attempt.exercise.record.moves).toHaveLength(2);
  });

  test('comes first in the practice of its own idea, and not in that of another', () => {
    const firstIn = (idea) => onDay(withMistakes(2), 2).train(ideaCourse(idea, true)).attempt.exercise;
    expect(firstIn('spoil')).toMatchObject({ kind: 'mistake', reason: { idea: 'spoil' } });
    expect(firstIn('sacrifice').kind).toBe('puzzle');
  });

  test("is followed, in the practice of its idea, by a puzzle of the player's own grade", () => {
    const app = onDay(withMistakes(1), 2);
    for (const number of [51, 52, 106, 107])
      app.progress.add({ type: 'puzzle', number, misses: 0, hints: 0 });
    const training = app.train(ideaCourse('stop', true));
    expect(kindOf(training)).toBe('mistake');
    solve(training);
    training.goOn();
    expect(training.number).toBe(puzzlesWith('stop').find((number) => number > 180));
  });

  test('is found while a puzzle is being solved, if its review was cut short', () => {
    const box = new InProcessSandbox();
    played(onDay(box, 1), GIVING[10]);
    const app = onDay(box, 2);
    const training = app.train(PUZZLE_COURSE);
    new Driven(app, { screen: 'exercise', training }).settle();
    solve(training);
    training.goOn();
    expect(kindOf(training)).toBe('mistake');
  });

  posixTest(
    'is met at a terminal however soon its game was left, and neither by a pipe nor by --print',
    async () => {
      const box = new InProcessSandbox();
      played(onDay(box, 1), GIVING[10]);
      box.setClock('2027-01-05T12:00:00Z');
      expect((await box.run('puzzle')).out).toContain('Puzzle 1 of');
      await Terminal.program(box, 'puzzle --print').sees('Puzzle 1 of');
      await Terminal.program(box, 'puzzle --plain').sees('game of yours');
      await Terminal.program(box, 'puzzle').sees('game of yours');
    },
  );
});
