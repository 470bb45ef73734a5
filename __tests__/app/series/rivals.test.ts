import { describe, expect, test } from '@jest/globals';
import { fittingHeadStart } from '../../../src/app/series/even-up.js';
import { generatedSetup } from '../../../src/app/setup/setup.js';
import { playOut } from '../../../src/core/computer/play-out.js';
import { burns } from '../../../src/core/engine/game.js';
import { safeScore, uncatchable } from '../../../src/core/engine/lead.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { forAllGames } from '../../support/all-games.js';
import { BLUE_WINS, FIRST_STEPS, gameOf, positionOf } from '../../support/games.js';
import { appIn, playAll, startGame } from '../../support/models.js';

describe('a head start', () => {
  test('is real against a mine, and is taken off before the score counts, down to 0', () => {
    const app = appIn();
    const game = startGame(app, 'blue: Ada\nred: Grace\nhead-start: blue 10');
    playAll(game, 'c1 d1');
    game.resign();
    expect(game.position.scores).toEqual({ blue: 8, red: 4 });
    const ledger = app.scores.read();
    expect([ledger.find('Ada'), ledger.find('Grace')]).toMatchObject([
      { points: 0, lost: 1 },
      { points: 4, won: 1 },
    ]);
  });

  test('stays with its person in a rematch and on a new board, as strictness does', () => {
    const app = appIn();
    startGame(app, 'blue: Ada\nhead-start: blue 10\nstrict: yes');
    const rematch = app.series.rematch();
    const expected = { red: 'Ada', headStart: { side: 'red', points: 10 }, strict: true };
    expect([rematch.record, app.series.newBoard().record]).toMatchObject([expected, expected]);
  });

  const RICH = 'B 5 5 5/# # # 5/1 . . #/. . . R';
  test.each([
    ['a lopsided game', gameOf(RICH, 'd1 a4 d2 a3'), { side: 'red', points: 10 }],
    [
      'one lost in spite of it',
      gameOf(RICH, 'd1 a4 d2 a3', 'head-start: red 5'),
      { side: 'red', points: 12 },
    ],
    ['one won by it', gameOf(FIRST_STEPS, BLUE_WINS, 'head-start: red 30'), { side: 'red', points: 16 }],
    ['a close game', gameOf(FIRST_STEPS, BLUE_WINS), undefined],
    ['a burn', gameOf(FIRST_STEPS, 'a3 d1 a1 c1'), undefined],
    ["the computer's loss", gameOf(RICH, 'd1 a4 d2 a3', 'computer: easy'), undefined],
  ])('is offered to fit %s', (_, game, expected) => {
    expect(fittingHeadStart(game)).toEqual(expected);
  });
});

describe('a lead', () => {
  test('cannot be caught once it is more than the points left, and not when it equals them', () => {
    const [equal, more] = [13, 14].map((points) => positionOf(FIRST_STEPS, '', `head-start: red ${points}`));
    expect([equal, more].map(uncatchable)).toEqual([undefined, 'red']);
    expect(safeScore(positionOf(FIRST_STEPS))).toBe(7);
  });

  test('that cannot be caught is played out to a win, and nobody burns', () => {
    let finished = 0;
    forAllGames((game) => {
      const position = positionAfter({ ...game, headStart: { side: 'red', points: 99 } }, 0);
      const rest = playOut(position);
      if (rest.length === 0) return;
      finished++;
      expect([rest.some(burns), rest.at(-1).position.result.winner]).toEqual([false, 'red']);
    }, 30);
    // In the others Blue, with no points, has to step on a mine.
    expect(finished).toBeGreaterThan(24);
  });

  test.each([
    ['a large board', generatedSetup(16, '1').record],
    [
      'a star behind a mine, with no stall rule',
      gameOf('B . -5 1/. . # #/. . . ./. . . R', '', 'stall-limit: 0'),
    ],
  ])('on %s, the play-out takes every star by a short way', (_, game) => {
    const position = positionAfter(game);
    const rest = playOut({ ...position, scores: { blue: 1000, red: 0 } });
    expect(rest.at(-1).position.result).toEqual({ winner: 'blue', reason: 'stars' });
    expect(rest.length).toBeLessThan(game.board.grid.length ** 2);
  });
});
