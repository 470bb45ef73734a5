import { describe, expect, test } from '@jest/globals';
import { winsIn } from '../../../src/app/scores/tally.js';
import { generatedSetup } from '../../../src/app/setup/setup.js';
import { BLUE_WINS } from '../../support/games.js';
import { appIn, playAll, startGame } from '../../support/models.js';

const winsOf = ({ tally, game }) => winsIn(tally.eveningOf(game.record)).games;

test('the tally follows the people, counts the ending that a game has, and starts again with other players', () => {
  const app = appIn(undefined, { practice: true });
  const { series } = app;
  const first = startGame(app);
  playAll(first, BLUE_WINS);
  first.undo();
  first.undo();
  first.resign('blue');
  expect([winsOf(series), series.offers.suggested]).toEqual([{ blue: 0, red: 1 }, 'rematch']);
  playAll(series.rematch(), BLUE_WINS);
  expect([winsOf(series), series.offers.suggested]).toEqual([{ blue: 2, red: 0 }, 'newBoard']);
  playAll(startGame(app, 'stall-limit: 2'), 'a2 d3');
  expect(winsOf(series)).toEqual({ blue: 2.5, red: 0.5 });
  startGame(app, 'blue: Alan');
  expect(winsOf(series)).toEqual({ blue: 0, red: 0 });
});

test('a game that is left unfinished does not end a pair of games', () => {
  const app = appIn(undefined, { practice: true });
  playAll(startGame(app), 'b1');
  app.series.rematch();
  expect(app.series.offers.suggested).toBe('rematch');
});

test('a game that is taken up again is not tallied twice', () => {
  const app = appIn();
  const game = startGame(app);
  game.play('b1');
  game.resign();
  game.undo();
  startGame(app);
  app.series.start(app.games.otherGames().toResume).resign();
  expect(winsOf(app.series)).toEqual({ blue: 1, red: 0 });
});

describe('a game against a level', () => {
  test("has neither the last board's stall limit nor a head start", () => {
    const app = appIn();
    startGame(app, 'stall-limit: 7\nhead-start: blue 5');
    expect(app.series.playLevel(2).record).toMatchObject({
      stallLimit: 20,
      headStart: undefined,
      computer: { level: 2, side: 'red' },
    });
  });

  test.each([
    [8, 8],
    [6, 6],
    [undefined, 5],
  ])('after a start with size %j and a remembered size of 5, has size %i', (given, expected) => {
    const { series, progress } = appIn();
    progress.add({ type: 'form', size: 5 });
    series.start(generatedSetup(given, '1'));
    expect(series.playLevel(1).record.board.grid).toHaveLength(expected);
  });
});

test('warnings tell their watchers when they come and go, and not when they stay', () => {
  const { warnings } = appIn();
  const versions = ['a', 'a', undefined].map((text) => {
    warnings.set('subject', text);
    return warnings.version;
  });
  expect(versions).toEqual([1, 1, 2]);
});
