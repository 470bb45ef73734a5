import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { fileSetup } from '../../../src/app/setup/setup.js';
import { nameExercise } from '../../../src/app/training/messages.js';
import { noteMistakes } from '../../../src/app/training/own-mistakes.js';
import { dailyCourse, PUZZLE_COURSE } from '../../../src/app/training/puzzle-courses.js';
import { generateBoard } from '../../../src/core/boards/generate.js';
import { wholeReview } from '../../../src/core/computer/review/review-game.js';
import { exerciseFromReview } from '../../../src/core/training/exercise.js';
import { playedAtRandom } from '../../support/games.js';
import { appIn, attempt, playAll, solve } from '../../support/models.js';
import { posixTest } from '../../support/posix.js';
import { Sandbox } from '../../support/program.js';
import { Terminal } from '../../support/terminal.js';

const LOG = 'data/progress.jsonl';
const COMPUTER = { level: 2, side: 'red' };
/** Both sides go wrong in it, Blue more than three times. */
const GAME = playedAtRandom({ board: generateBoard(4, 'c'), stallLimit: 20, moves: [] }, 27);
const REVIEW = wholeReview(GAME);

const dateOf = (day) => `2027-01-0${day}`;
const onDay = (box, day, options) =>
  appIn(box, { clock: { now: new Date(`${dateOf(day)}T12:00`).getTime() }, ...options });
const dueOn = (box, day) => onDay(box, day).progress.read().mistakes.dueOn(dateOf(day));
const kindOf = (training) => training.attempt.exercise.kind;

function played(app, players = { computer: COMPUTER }) {
  const game = app.series.start(
    fileSetup({ file: 'game.txt', record: { ...GAME, ...players, moves: [] } }, false),
  );
  playAll(game, GAME.moves.map(({ to }) => to).join(' '));
  return game.record;
}

const markedBy = (side) =>
  REVIEW.filter(({ mark, mistake, index }) => mark && mistake === 'clear' && GAME.moves[index].side === side);
const withOnly = (kept) =>
  REVIEW.map((each) => (kept.includes(each) ? each : { ...each, mark: null, mistake: null }));

/** A data folder in which that many of Blue's mistakes were noted on day 1. */
function withMistakes(count) {
  const box = new Sandbox();
  const app = onDay(box, 1);
  noteMistakes(app.progress, played(app), withOnly(markedBy('blue').slice(0, count)));
  return box;
}

describe('a review notes', () => {
  test('at most three mistakes of a game, each once', () => {
    const box = new Sandbox();
    const app = onDay(box, 1);
    const record = played(app);
    noteMistakes(app.progress, record, REVIEW);
    const log = box.read(LOG);
    noteMistakes(onDay(box, 2).progress, record, REVIEW);
    expect(box.read(LOG)).toBe(log);
    for (const each of markedBy('blue')) noteMistakes(app.progress, record, withOnly([each]));
    expect(markedBy('blue').length).toBeGreaterThan(3);
    expect(box.read(LOG).match(/"mistake"/g)).toHaveLength(3);
  });

  test.each(
    Object.entries({
      "the computer's mistakes": (app) => [played(app), withOnly(markedBy('red'))],
      'a move that only cost points': (app) => [
        played(app),
        withOnly(markedBy('blue')).map((each) => (each.mark ? { ...each, mark: null, cost: 5 } : each)),
      ],
      'a game between people': (app) => [played(app, {}), REVIEW],
      'a game from elsewhere': () => [{ ...GAME, id: 'theirs', computer: COMPUTER }, REVIEW],
      'a review that is still going on': (app) => [played(app), REVIEW.with(0, undefined)],
    }),
  )('nothing of %s', (_, reviewed) => {
    const box = new Sandbox();
    const app = onDay(box, 1);
    noteMistakes(app.progress, ...reviewed(app));
    expect(dueOn(box, 2)).toEqual([]);
  });

  test('a line once, though it was missed twice', () => {
    const box = new Sandbox();
    const app = onDay(box, 1);
    const [first, second] = markedBy('blue');
    const review = withOnly([first, second]).with(second.index, { ...second, reason: first.reason });
    noteMistakes(app.progress, played(app), review);
    expect(dueOn(box, 2)).toHaveLength(1);
  });

  test('nothing on the disk in practice', () => {
    const box = new Sandbox();
    const app = onDay(box, 1, { practice: true });
    noteMistakes(app.progress, played(app), REVIEW);
    app.close();
    expect(fs.existsSync(box.home)).toBe(false);
  });
});

describe('a noted mistake', () => {
  test('comes on a later day, as the review had it, and a clean solve ends it', () => {
    const box = withMistakes(1);
    expect(kindOf(onDay(box, 1).train(PUZZLE_COURSE))).toBe('puzzle');
    const training = onDay(box, 2).train(PUZZLE_COURSE);
    const { exercise } = training.attempt;
    const { solution, played, margins, reason } = exerciseFromReview(GAME, markedBy('blue')[0]);
    expect(exercise).toMatchObject({ solution, played, margins, reason });
    expect(nameExercise(training.course, training.number, exercise)).toMatch(/game of yours/);
    solve(training);
    expect(training.lines.steps[0].moves[0].to).toBe(solution);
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
    ['code', /sd1-../, 'sd1-'],
    ['line', /"better":\["\w+"/, '"better":["z9"'],
  ])('with a damaged %s is passed over for the next', (_, whole, damaged) => {
    const box = withMistakes(2);
    box.write(LOG, box.read(LOG).replace(whole, damaged));
    expect(onDay(box, 2).train(PUZZLE_COURSE).attempt.exercise.record.moves).toHaveLength(
      markedBy('blue')[0].index,
    );
  });

  posixTest('is met at a terminal, and neither by a pipe nor by --print', async () => {
    const box = withMistakes(1);
    box.setClock('2027-01-05T12:00:00Z');
    expect((await box.run('puzzle')).out).toContain('Puzzle 1 of');
    await Terminal.program(box, 'puzzle --print').sees('Puzzle 1 of');
    await Terminal.program(box, 'puzzle --plain').sees('game of yours');
    await Terminal.program(box, 'puzzle').sees('game of yours');
  });
});
