import fs from 'node:fs';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import {
  describeAverage,
  describeGamePoints,
  explainAverage,
} from '../../../src/app/progress/points-messages.js';
import { generatedSetup } from '../../../src/app/setup/setup.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { BLUE_WINS, gameOf, SHORT } from '../../support/games.js';
import { appIn, playAll, startGame, talk } from '../../support/models.js';
import { Sandbox } from '../../support/program.js';
import { BURNING, CORNER, caughtUp, GIVING, onDay, played } from '../../support/reviewed-games.js';

describe('the suggested level', () => {
  /** Each game is a level, then `w`on or `l`ost, and perhaps `h` for a hint. */
  function after(games) {
    const app = appIn(undefined, { practice: true });
    for (const [level, result, hint] of games.split(' ')) {
      const game = startGame(app, `computer: ${level}`);
      if (hint) game.markHelped();
      playAll(game, result === 'w' ? BLUE_WINS : 'c1');
    }
    return app.progress.read().ladder.suggestedLevel;
  }

  test.each([
    ['1l 1l 1l', 1],
    ['1w 2w 3w 4w 5w 6w 8w', 8],
    ['3w', 4],
    ['3w 4l', 4],
    ['3w 4l 4l', 3],
    ['3w 4l 3l', 4],
    ['5w 1w', 6],
    ['2w 8l 8l', 3],
    ['2w 3wh 3lh 3lh', 3],
    ['6l 6l', 5],
  ])('after %s is %i', (games, level) => {
    expect(after(games)).toBe(level);
  });
});

describe('the points a move', () => {
  test('are pooled, so that an early burn weighs little, and is nobody’s best', () => {
    const app = onDay(new Sandbox(), 1);
    for (const moves of [GIVING[20], BURNING]) played(app, moves);
    const { pointsLost } = caughtUp(app);
    expect(pointsLost.games.map(({ lost }) => [lost.points, lost.moves])).toEqual([
      [20, 6],
      [12, 2],
    ]);
    expect(pointsLost).toMatchObject({ perMove: 4, average: 16, best: 20 });
  });

  test('of a game that 0.5.0 measured are counted from its save', () => {
    const box = new Sandbox();
    const app = onDay(box, 1);
    for (const moves of [GIVING[20], BURNING]) played(app, moves);
    caughtUp(app);
    const asBefore = box
      .read('data/progress.jsonl')
      .replaceAll('"format":5', '"format":4')
      .replace(/("isExact":true)[^}]*/g, '$1');
    box.write('data/progress.jsonl', asBefore);
    expect(onDay(box, 2).progress.read().pointsLost).toMatchObject({ perMove: 4, average: 16, best: 20 });
    fs.rmSync(box.path('data/games'), { recursive: true });
    expect(onDay(box, 2).progress.read().pointsLost).toMatchObject({ perMove: undefined, average: 16 });
  });

  test.each([
    ['a hint or an undo', (app) => played(app, GIVING[20], 'computer: 2\nhelped: yes')],
    ['8 by 8', (app) => played(app, GIVING[20], 'computer: 2', CORNER.join('/'))],
  ])('are not counted, and the card and the progress say why: %s', (why, play) => {
    const app = onDay(new Sandbox(), 1);
    const { record } = play(app);
    const progress = caughtUp(app);
    expect(describeGamePoints(progress, record)).toContain(why);
    expect(explainAverage(progress)).toMatch(new RegExp(`Your last game has no number.*${why}`));
    expect(describeAverage(progress)).not.toContain('Finish a game');
  });

  test('of a loss that gave nothing away are told as perfect play', () => {
    const app = onDay(new Sandbox(), 1);
    const walledIn = [
      'B 3 # # # # # #',
      '# # # # # # # #',
      'R 4 # # # # # #',
      ...Array(5).fill('# '.repeat(8)),
    ];
    const { record } = played(app, 'b1 b3', 'computer: 8', walledIn.join('/'));
    expect(describeGamePoints(caughtUp(app), record)).toBe(
      'You played perfectly. This side of the board loses by 1.',
    );
  });
});

describe('the top of the ladder', () => {
  /** Plays both sides, so that level 8 does as it is told. */
  function against8(app, keys = '') {
    const game = drivenGame('', '', { app, record: gameOf(SHORT, '', `blue: Ada\ncomputer: 8\n${keys}`) });
    playAll(game.front.game, 'd1 d2');
    return game;
  }
  const rematch = (game, moves) => playAll(game.run('rematch').front.game, moves) ?? game.front.milestone;

  test('a first win over level 8 has its moment, and a second has none', () => {
    const app = appIn();
    expect([1, 2].map(() => against8(app).front.milestone?.text)).toEqual([
      'Your first win over level 8!',
      undefined,
    ]);
  });

  test('is a duel drawn with it, which the ladder counts', () => {
    const app = appIn();
    expect(rematch(against8(app), 'd1 d2').text).toBe(
      'You have drawn a duel with level 8. That is the top of the ladder!',
    );
    expect(rematch(against8(app), 'b1 d1').text).toContain('You have won a duel');
    expect(app.progress.read().ladder.levelRecord(8)).toMatchObject({
      won: 3,
      lost: 1,
      duels: { won: 1, drawn: 1, lost: 0 },
    });
    expect(app.progress.read().ladder.hasReachedTop).toBe(true);
  });

  test('is not reached with help', () => {
    const app = appIn();
    expect(rematch(against8(app, 'helped: yes'), 'd1 d2').text).toContain('with no hint');
    expect(app.progress.read().ladder.hasReachedTop).toBe(false);
  });
});

describe('a bare start', () => {
  // The game chooses the seed, and must choose the same in every run.
  beforeEach(() => void jest.spyOn(Math, 'random').mockReturnValue(0.5));
  afterEach(() => void jest.restoreAllMocks());

  async function opening(box, setup = generatedSetup()) {
    const app = onDay(box, 2);
    app.series.start(setup);
    const { text } = await talk(app, { screen: 'game' }, []);
    return { text, computer: new Driven(app, { screen: 'game' }).record.computer };
  }

  test('offers the level and the waiting mistakes to someone whose last game was against the computer', async () => {
    const box = new Sandbox();
    played(onDay(box, 1), GIVING[10]);
    caughtUp(onDay(box, 1));
    expect(await opening(box)).toEqual({
      text: expect.stringContaining('Type level 3 to play the computer, or puzzles for 1 mistake of yours.'),
      computer: undefined,
    });
    for (const chosen of [generatedSetup(6), generatedSetup(undefined, '1')])
      expect((await opening(box, chosen)).text).not.toContain('level 3');
    played(onDay(box, 1), GIVING[10], '');
    expect((await opening(box)).text).not.toContain('level 3');
  });
});
