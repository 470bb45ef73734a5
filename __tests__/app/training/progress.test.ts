import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { levelToTry } from '../../../src/app/progress/ladder.js';
import { isNewcomer } from '../../../src/app/series/reminders.js';
import { ideaCourse } from '../../../src/app/training/puzzle-courses.js';
import { ideaRecords } from '../../../src/core/training/idea-records.js';
import { puzzlesWith } from '../../../src/core/training/puzzles/puzzle-ideas.js';
import { BLUE_WINS } from '../../support/games.js';
import { InProcessSandbox } from '../../support/in-process.js';
import { appIn, attempt, solve, startGame, talk, wrongMoveIn } from '../../support/models.js';

const LOG = 'data/progress.jsonl';
const lessonsIn = (box) => [...appIn(box).progress.read().lessons];

/** Moves for both sides, with the words `hint` and `undo` among them. */
function play(app, moves, keys = 'computer: 2') {
  const game = startGame(app, keys);
  for (const word of moves.split(' ')) {
    if (word === 'hint') game.markHelped();
    else if (word === 'undo') game.undo();
    else game.play(word);
  }
  return game;
}

describe('the ladder', () => {
  test.each([
    [BLUE_WINS, 'computer: 2', { won: 1, unaided: true }],
    [`hint ${BLUE_WINS}`, 'computer: 2', { won: 1, unaided: false }],
    [`a2 undo ${BLUE_WINS}`, 'computer: 2', { won: 1, unaided: false }],
    [BLUE_WINS, 'computer: 2\nhead-start: blue 1', { won: 1, unaided: false }],
    [BLUE_WINS, 'computer: 2\ncomputer-side: blue', { won: 0, lost: 1 }],
    [`d1 undo ${BLUE_WINS}`, 'computer: 2', { won: 1, lost: 0, unaided: false }],
    ['d1 undo', 'computer: 2', { won: 0, lost: 0 }],
    ['a2 d3', 'computer: 2\nstall-limit: 2', { drawn: 1 }],
    [BLUE_WINS, 'computer: 2\ncomputer-side: both', { won: 0, lost: 0 }],
  ])('counts %s with %j', (moves, keys, levelRecord) => {
    const box = new InProcessSandbox();
    play(appIn(box), moves, keys);
    expect(appIn(box).progress.read().ladder.levelRecord(2)).toMatchObject(levelRecord);
  });

  test('writes only when the ending changes', () => {
    const box = new InProcessSandbox();
    const { record } = play(appIn(box), BLUE_WINS);
    const log = box.read(LOG);
    const { progress, games } = appIn(box);
    const follow = (changes) =>
      games.recorder.record({ record: { ...record, ...changes }, playedHere: true });
    follow({});
    follow({ counts: false, moves: [] });
    follow({ id: 'another', moves: [] });
    expect(box.read(LOG)).toBe(log);
    follow({ moves: [], resigned: 'blue' });
    expect(progress.read().ladder.levelRecord(2)).toMatchObject({ won: 0, lost: 1, unaided: false });
  });

  test("in a log of format 3, keeps a game's first result", () => {
    const entry = (result) => JSON.stringify({ format: 3, type: 'ladder', id: 'a', level: 2, result, at: 0 });
    const box = new InProcessSandbox({ [LOG]: `${entry('lost')}\n${entry('won')}\n` });
    expect(appIn(box).progress.read().ladder.levelRecord(2)).toMatchObject({ won: 0, lost: 1 });
  });

  test('a hint is still known after a resume', () => {
    const box = new InProcessSandbox();
    play(appIn(box), 'b1 d1 hint');
    expect(appIn(box).games.otherGames().toResume.record.helped).toBe(true);
  });

  test('a win offers the next level, for the same person', () => {
    const app = appIn(new InProcessSandbox());
    const offered = (...game) => play(app, ...game) && app.series.offers.nextLevel;
    expect(offered('d1')).toBeUndefined();
    expect(offered(BLUE_WINS, 'computer: 8')).toBeUndefined();
    expect(offered('d1', 'computer: 2\ncomputer-side: blue\nred: Ada')).toBe(3);
    expect(app.series.playLevel(3).record).toMatchObject({
      blue: 'Ada',
      computer: { level: 3, side: 'red' },
    });
    expect(levelToTry(app.progress.read())).toBe(8);
  });
});

describe('progress', () => {
  const lesson = (name) => ({ type: 'lesson', lesson: name });

  test('from two windows adds up', () => {
    const box = new InProcessSandbox();
    const [first, second] = [appIn(box), appIn(box)];
    for (const [app, name] of [
      [first, 'a'],
      [second, 'b'],
      [first, 'c'],
    ])
      app.progress.add(lesson(name));
    expect(lessonsIn(box)).toEqual(['a', 'b', 'c']);
  });

  test('that was cut off by a kill costs only its last line', () => {
    const box = new InProcessSandbox();
    for (const name of 'ab') appIn(box).progress.add(lesson(name));
    box.write(LOG, box.read(LOG).slice(0, -9));
    appIn(box).progress.add(lesson('c'));
    expect(lessonsIn(box)).toEqual(['a', 'c']);
  });

  test('that cannot be written is warned of, still counts, and is tried again', () => {
    const box = new InProcessSandbox({ data: 'in the way' });
    const app = appIn(box);
    app.progress.add(lesson('a'));
    expect([isNewcomer(app), app.warnings.all]).toEqual([false, [expect.stringContaining('was not kept')]]);
    fs.rmSync(box.home);
    app.close();
    expect(lessonsIn(box)).toEqual(['a']);
  });

  test('is never written in practice', () => {
    const box = new InProcessSandbox();
    const app = appIn(box, { practice: true });
    app.progress.add(lesson('a'));
    play(app, BLUE_WINS);
    app.close();
    expect(fs.existsSync(box.home)).toBe(false);
  });

  test('the way in is offered until a first game or lesson is finished', () => {
    const box = new InProcessSandbox();
    play(appIn(box), 'b1', '');
    expect(isNewcomer(appIn(box))).toBe(true);
    play(appIn(box), 'd1', '');
    expect(isNewcomer(appIn(box))).toBe(false);
  });
});

describe('the practice of an idea', () => {
  const numbers = puzzlesWith('sweep');
  const [first] = numbers;

  test('keeps to its puzzles, comes back to one that needed help, and counts how each went', () => {
    const app = appIn();
    const training = app.train(ideaCourse('sweep', true));
    for (const number of numbers.slice(2)) app.progress.add({ type: 'puzzle', number, misses: 0, hints: 0 });
    attempt(training, wrongMoveIn(training.attempt.exercise));
    training.takeBack();
    const met = [1, 2, 3].map(() => {
      const { number } = training;
      solve(training);
      training.goOn();
      return number;
    });
    expect([met, training.course.idea]).toEqual([[first, numbers[1], first], undefined]);
    expect(ideaRecords(app.progress.read())).toContainEqual(
      expect.objectContaining({ idea: 'sweep', total: numbers.length, solved: numbers.length, missed: 1 }),
    );
  });

  test('skips within the idea, going round', () => {
    const training = appIn().train(ideaCourse('sweep', true));
    training.browse(-1);
    expect(training.number).toBe(numbers.at(-1));
  });

  test('is asked for by its name, in a game and from the shell', async () => {
    const box = new InProcessSandbox();
    const heading = `Sweep practice, puzzle ${first}`;
    const app = appIn(box);
    startGame(app);
    expect((await talk(app, { screen: 'game' }, ['puzzles sweep'])).text).toContain(heading);
    expect((await box.run('puzzle Sweep')).out).toContain(heading);
    expect((await box.run('puzzle fork')).err).toMatch(
      /must be stop, sacrifice, sweep, spoil or block, not "fork"/,
    );
  });
});
