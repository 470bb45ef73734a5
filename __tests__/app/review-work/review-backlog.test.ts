import fs from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { describeGamePoints } from '../../../src/app/progress/points-messages.js';
import { wholeReview } from '../../../src/core/computer/review/review-game.js';
import { gameAfter } from '../../../src/core/engine/record.js';
import { writeCode } from '../../../src/core/notation/code.js';
import { pointsLostIn, sumUpPointsLost } from '../../../src/core/training/points-lost.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { gameOf } from '../../support/games.js';
import { InProcessSandbox } from '../../support/in-process.js';
import { playAll, startGame, talk } from '../../support/models.js';
import { posixTest } from '../../support/posix.js';
import { BURNING, CORNER, caughtUp, GIVING, onDay, played, WALLED_IN } from '../../support/reviewed-games.js';
import { Terminal } from '../../support/terminal.js';

const LOG = 'data/progress.jsonl';
const pointsIn = (app) => app.progress.read().pointsLost.games.map(({ lost }) => lost.points);

/** A data folder with these games, none of them reviewed. */
function withGames(...games) {
  const box = new InProcessSandbox();
  for (const moves of games) played(onDay(box, 1), moves);
  return box;
}

describe('the points given away', () => {
  test('are said with the average from the second game on', () => {
    const app = onDay(new InProcessSandbox(), 1);
    const lines = [44, 20, 0].map((points) => {
      const { record } = played(app, GIVING[points]);
      expect(describeGamePoints(app.progress.read(), record)).toBeUndefined();
      return describeGamePoints(caughtUp(app), record);
    });
    expect(lines).toEqual([
      'You gave away 44 points, 6.3 a move.',
      'You gave away 20 points, 3.3 a move. Your average is 4.9.',
      'You gave away no points. Your average is 4.3.',
    ]);
  });

  test.each(
    Object.entries({
      'a burn counts as ten': [[12], (app) => played(app, BURNING)],
      "Red's count if the person is Red": [
        [16],
        (app) => played(app, GIVING[0], 'computer: 2\ncomputer-side: blue'),
      ],
      'a late resignation counts': [[12], (app) => played(app, 'b1 d2 c1 c2 a1 b2 a4 d2').resign('blue')],
      'so does an early one': [[0], (app) => played(app, 'b1 d2').resign('blue')],
      'a game with a hint does not': [[], (app) => played(app, GIVING[20], 'computer: 2\nhelped: yes')],
      'nor a smaller board': [[], (app) => played(app, GIVING[20], 'computer: 2', CORNER.join('/'))],
      'nor a game between people': [[], (app) => played(app, GIVING[20], '')],
    }),
  )('%s', (_, [expected, play]) => {
    const app = onDay(new InProcessSandbox(), 1);
    play(app);
    caughtUp(app);
    expect(pointsIn(app)).toEqual(expected);
  });

  test('are a lower bound where a move is not proved, and unknown where most are not', () => {
    const game = gameOf(WALLED_IN, GIVING[10]);
    const provedFrom = (first) =>
      wholeReview(game).map((each) => (each.index < first ? { ...each, loss: null, cost: 0 } : each));
    expect(pointsLostIn(game, provedFrom(1), 'blue')).toMatchObject({ points: 8, isExact: false });
    expect(pointsLostIn(game, provedFrom(3), 'blue')).toBe('unproved');
  });

  test('average the last ten games, and the best is the best proved of all', () => {
    const game = (points, isExact = true) => ({ lost: { points, isExact, moves: 10, isWhole: true } });
    const summary = sumUpPointsLost([game(1), game(0, false), ...Array(10).fill(game(17))]);
    expect(summary).toMatchObject({ average: 17, perMove: 1.7, best: 1 });
  });

  test('go with the mistakes when the ending is undone, and the next ending is reviewed afresh', () => {
    const app = onDay(new InProcessSandbox(), 1);
    const game = played(app, BURNING);
    expect(caughtUp(app).mistakes.waiting.map(({ evidence }) => evidence.lines.worse)).toEqual([['d3']]);
    game.undo();
    expect([pointsIn(app), app.progress.read().mistakes.all]).toEqual([[], []]);
    playAll(game, 'a2');
    game.resign('blue');
    expect(app.backlog.count).toBe(1);
    expect([caughtUp(app).mistakes.all, app.backlog.count]).toEqual([[], 0]);
  });
});

describe('a review that was cut short', () => {
  test('is done once, for the last ten games only, with a count of those to go', () => {
    const box = withGames(GIVING[44], ...Array(10).fill(GIVING[2]));
    const [app, counts] = [onDay(box, 2), []];
    app.backlog.catchUp((count) => counts.push(count));
    expect(counts).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    expect(pointsIn(app)).toEqual(Array(10).fill(2));
    const log = box.read(LOG);
    caughtUp(onDay(box, 3));
    expect(box.read(LOG)).toBe(log);
  });

  test("is taken up in the next game after a pause, and gives way to the computer's move", () => {
    const app = onDay(withGames(GIVING[20]), 2);
    const game = drivenGame('', 'computer: 2', { app });
    expect(game.thinking.doNext()).toBe(false);
    game.pause().play('b1').think();
    expect(pointsIn(app)).toEqual([]);
    expect([game.settle().record.moves.length, pointsIn(app)]).toEqual([2, [20]]);
  });

  test('is taken up by the progress pages, past a game whose save is gone and one with no moves', () => {
    const box = withGames(GIVING[44]);
    fs.rmSync(box.path('data/games'), { recursive: true });
    startGame(onDay(box, 1), 'computer: 2').resign('blue');
    played(onDay(box, 1), GIVING[10]);
    const page = new Driven(onDay(box, 2), { screen: 'progress' });
    expect(page.front.backlogLine).toBe('Looking over your games: 3 to go...');
    expect([page.settle().front.backlogLine, page.front.progress.pointsLost.average]).toEqual(['', 10]);
  });

  test('is taken up by progress in plain mode, which says so', async () => {
    const app = onDay(withGames(GIVING[20]), 2);
    played(app, 'b1', '');
    const { replies } = await talk(app, { screen: 'game' }, ['progress']);
    expect(replies[1]).toMatch(/^Looking over your games: 1 to go...\nYou give away 3.3 points a move/);
  });

  test('of a game from a pipe is in the JSON', async () => {
    const box = new InProcessSandbox();
    await box.run('--seed 3 --computer 6', 'e1 e8 e2 e4 g4 h4 h1 h5 b5');
    const { pointsLost, ideas, mistakesWaiting } = JSON.parse((await box.run('progress --json')).out);
    expect(pointsLost).toEqual({
      games: 1,
      perMove: expect.any(Number),
      average: 18,
      best: 18,
      level: 6,
      recent: [18],
    });
    expect(mistakesWaiting).toBeGreaterThan(0);
    expect(ideas.reduce((sum, { missed }) => sum + missed, 0)).toBe(mistakesWaiting);
  });
});

posixTest.each([
  ['on the card', ''],
  ['in plain mode', '--plain'],
  ['by ear', '--screen-reader'],
])('the number comes unasked %s', async (_, flag) => {
  const box = new InProcessSandbox({
    'game.txt': `computer: 2\n${WALLED_IN.replaceAll('/', '\n')}\nmoves: a3 b4`,
  });
  const terminal = Terminal.program(box, `--board game.txt --blue Ada ${flag}`.trim());
  await terminal.sees('Ada');
  await terminal.type(flag ? 'd3\ryes\r' : '/d3\ry', /You gave away \d+ points, /);
});

test('a mistake of format 3 comes back only if it is worth teaching', () => {
  const game = gameOf(WALLED_IN, GIVING[10]);
  const entry = (index) => ({
    format: 3,
    type: 'mistake',
    game: 'gone',
    code: writeCode(gameAfter(game, index)),
    worse: [game.moves[index].to],
    at: 0,
  });
  const old = [entry(0), entry(4), { ...entry(2), code: 'damaged' }]
    .map((each) => JSON.stringify(each))
    .join('\n');
  const box = new InProcessSandbox({ [LOG]: old });
  expect(onDay(box, 1).progress.read().mistakes.waiting).toEqual([]);
  expect(caughtUp(onDay(box, 1)).mistakes.dueOn('2027-01-01')).toMatchObject([
    { code: entry(4).code, idea: 'stop' },
  ]);
  expect(box.read(LOG).startsWith(old)).toBe(true);
  expect(onDay(box, 2).progress.read().mistakes.unchecked).toMatchObject([{ code: 'damaged' }]);
});
