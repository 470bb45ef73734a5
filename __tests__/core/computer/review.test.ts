import { describe, expect, test } from '@jest/globals';
import { describeLoss } from '../../../src/app/review/messages.js';
import {
  describeGame,
  describePointsGivenAway,
  listPointsGivenAway,
} from '../../../src/app/review/summary-messages.js';
import { builtInBoard } from '../../../src/core/boards/built-in.js';
import { reviewGame, wholeReview } from '../../../src/core/computer/review/review-game.js';
import {
  keyMoments,
  openingMoment,
  pointsGivenAway,
  turningMove,
} from '../../../src/core/computer/review/summary.js';
import { burns, playedOn, previews } from '../../../src/core/engine/game.js';
import { uncatchable } from '../../../src/core/engine/lead.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { gameOf, playedAtRandom, wildGame } from '../../support/games.js';
import { perfectMargin } from '../../support/perfect-play.js';

const RACE = 'B . . 4/3 # # ./# # # ./# # # R';
const lossesIn = (game) => wholeReview(game).map((moveReview) => describeLoss(game, moveReview));

/** The side's lead after these turns, by trying every line with the rules alone. */
function leadSeen(move, side, turns) {
  const { position } = move;
  if (burns(move)) return move.side === side ? -Infinity : Infinity;
  const left = turns - (position.passed ? 2 : 1);
  if (left <= 0 || !position.turn)
    return (side === 'blue' ? 1 : -1) * (position.scores.blue - position.scores.red);
  const leads = previews(position).map((next) => leadSeen(next, side, left));
  return position.turn === side ? Math.max(...leads) : Math.min(...leads);
}

test('losses, costs, marks and the kinds of mistake agree with exhaustive play', () => {
  const seen = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const game = playedAtRandom(wildGame(seed, 4, 4, [...'.......####', '1', '2', '4', '-5']), seed);
    const known = new Map();
    for (const { index, loss, cost, mark, mistake, best } of wholeReview(game)) {
      const [position, move] = [positionAfter(game, index), game.moves[index]];
      const marginOf = (each) => (move.side === 'blue' ? 1 : -1) * perfectMargin(each, known) + 0;
      const [had, kept] = [position, move.position].map(marginOf);
      const gainTo = (margin) => (margin === kept ? 0 : margin - kept);
      const isMuchBetter = (margin) => gainTo(margin) >= 3 || Math.sign(margin) > Math.sign(kept);
      const losesResult = Math.sign(had) > Math.sign(kept);
      const mostSeen = Math.max(...previews(position).map((each) => leadSeen(each, move.side, 4)));
      const isVisible = (each) =>
        leadSeen(each, move.side, 4) === mostSeen && mostSeen > leadSeen(move, move.side, 4);
      const isClear = previews(position).some(
        (each) => isVisible(each) && isMuchBetter(marginOf(each.position)),
      );
      const isMistake = losesResult || (isMuchBetter(had) && !uncatchable(position));
      expect({ seed, index, loss, cost, mark, mistake }).toEqual({
        seed,
        index,
        loss: gainTo(had),
        cost: gainTo(marginOf(playedOn(position, [best])[0].position)),
        mark: losesResult ? (kept === 0 ? 'slip' : 'blunder') : null,
        mistake: isMistake ? (isClear ? 'clear' : 'deep') : null,
      });
      expect(cost > 0).toBe(isMistake);
      if (mistake === 'deep') expect(cost).toBe(loss);
      seen.add(mark).add(mistake).add(loss);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['slip', 'blunder', 'clear', 'deep', 2, Infinity]));
});

test('a thrown-away win is the move on which the game turned', () => {
  const game = gameOf(RACE, 'a2 d1');
  const review = wholeReview(game);
  expect(lossesIn(game)).toEqual(['costs 8 points and the game', '']);
  expect(describeGame(game, review)).toBe('The game turned on move 1, when Blue played a2.');
  expect(describePointsGivenAway(game, review)).toBe('Blue gave away 8 points. Red gave away 0 points.');
});

test("the winner's mistake is never the turning move", () => {
  const game = gameOf(RACE, 'a2');
  const review = wholeReview(game);
  expect(turningMove(game, review)).toBe(0);
  // Red resigns, not seeing the gift.
  expect(turningMove({ ...game, resigned: 'red' }, review)).toBeNull();
});

test('once a lead cannot be caught, a move has a loss and is no mistake, not even a burn', () => {
  const game = gameOf('B 5 5 ./. . . ./1 . . -5/. . . R', 'c1 d3');
  const review = wholeReview(game);
  expect(review[1]).toMatchObject({ loss: Infinity, mistake: null, cost: 0, best: 'd3' });
  expect(pointsGivenAway(game, review, 'red')).toEqual({ points: 0, isExact: true });
  expect(describeGame(game, review)).toBe(
    'With best play this board is a win for Blue. Red played well, with no real mistake.',
  );
});

test('a burn in an open game counts as ten points', () => {
  const game = gameOf('B -5 . 4/3 # # ./# # # ./# # # R', 'b1');
  const review = wholeReview(game);
  expect(lossesIn(game)).toEqual(['burns']);
  expect(describePointsGivenAway(game, review)).toBe(
    'Blue gave away 10 points. Red gave away 0 points. A burn counts as 10.',
  );
});

test('moves come last first, stop when cancelled, and go on from what is known', () => {
  const game = gameOf(RACE, 'a2 d1');
  const known = [];
  for (const each of reviewGame(game, { cancelled: () => known.length > 0 })) known[each.index] = each;
  expect(Object.keys(known)).toEqual(['1']);
  expect(describeGame(game, known)).toMatch(/^Reviewing/);
  expect(listPointsGivenAway(game, known, { blue: 'Ann', red: 'Bo' })).toBe('given away: Ann ?, Bo 0');
  expect([...reviewGame(game, { known })]).toEqual([wholeReview(game)[0]]);
});

test('where nothing is proved, a move only looks like a mistake, and has no number', () => {
  const game = playedAtRandom(builtInBoard('galaxy'), 1, 8);
  const review = wholeReview(game, 4_000_000);
  expect(review.map(({ loss, cost, mark }) => [loss, cost, mark])).toEqual(
    game.moves.map(() => [null, 0, null]),
  );
  expect(new Set(review.map((each) => describeLoss(game, each)))).toEqual(
    new Set(['burns', 'looks like a mistake']),
  );
  expect([keyMoments(game, review), describePointsGivenAway(game, review)]).toEqual([[], '']);
});

test('only the ends of a very long game are examined', () => {
  const game = gameOf('B . -20 1/. . # #/. . . ./. . . R', 'a2 d3 a1 d4 '.repeat(100), 'stall-limit: 0');
  const review = wholeReview(game, 20_000);
  expect([0, 200, 399].map((index) => review[index].best)).toEqual(['a2', null, 'd4']);
});

describe('the moments that matter', () => {
  const game = gameOf('B . . 1/. . # #/. . . ./. . . R', 'a2 d3 a1 d4 '.repeat(3), 'resigned: blue');
  const reviewWith = (faults) =>
    game.moves.map((_, index) => ({ index, mark: null, mistake: null, loss: 0, cost: 0, ...faults[index] }));
  const clear = (cost, mark = null) => ({ mistake: 'clear', cost, mark });
  const review = reviewWith({
    0: clear(4),
    1: clear(20),
    2: clear(9),
    4: { mistake: 'deep', cost: 30 },
    6: clear(3),
    8: clear(2, 'blunder'),
    10: { mistake: 'likely' },
  });
  const against = (side) => ({ ...game, computer: { side, level: 3 } });

  test("are each side's three gravest clear mistakes: a person's first, and of two people the loser's", () => {
    expect(keyMoments(game, review)).toEqual([8, 2, 0, 1]);
    expect(keyMoments(against('blue'), review)).toEqual([1, 8, 2, 0]);
  });

  test("are opened on only if they are a person's, and the loser has one", () => {
    expect([game, against('blue')].map((each) => openingMoment(each, review))).toEqual([8, 1]);
    expect(openingMoment(against('blue'), reviewWith({ 0: clear(4) }))).toBeUndefined();
    expect(openingMoment(game, reviewWith({ 1: clear(4) }))).toBeUndefined();
  });

  test('are opened on before the review is complete only if the game turned there', () => {
    const from = (first, whole) => whole.map((each, index) => (index < first ? undefined : each));
    expect(openingMoment(game, from(7, review))).toBe(8);
    expect(openingMoment(game, from(5, reviewWith({ 6: clear(3) })))).toBeUndefined();
  });

  test('include the move that turned the game, which is opened on only if the loser has no clear mistake', () => {
    const turned = { 4: { mistake: 'deep', cost: 5, mark: 'blunder' } };
    const alone = reviewWith({ ...turned, 1: clear(9) });
    expect([keyMoments(game, alone), openingMoment(game, alone)]).toEqual([[4, 1], 4]);
    expect(openingMoment(game, alone.with(0, undefined))).toBeUndefined();
    const withClear = reviewWith({ ...turned, 2: clear(3) });
    expect([keyMoments(game, withClear), openingMoment(game, withClear)]).toEqual([[2, 4], 2]);
  });

  test.each([
    ['blunder', 'blue', 'costs 5 points and the game'],
    ['blunder', 'red', 'costs 5 points'],
    ['blunder', undefined, 'costs 5 points'],
    ['slip', 'blue', 'costs 5 points and the win'],
    ['slip', 'red', 'costs 5 points'],
  ])("say of Blue's %s, when the game is resigned by %s, that it %s", (mark, resigned, words) => {
    const [mistake] = reviewWith({ 0: { ...clear(5, mark), loss: 5 } });
    expect(describeLoss({ ...game, resigned }, mistake)).toBe(words);
  });

  test('are not invented for a loser whose mistakes lay deep', () => {
    const proved = { before: { outcome: 'red' }, after: { outcome: 'red' } };
    const deep = reviewWith({ 4: { mistake: 'deep', cost: 5 } }).map((each) => ({ ...each, ...proved }));
    expect(describeGame(game, deep)).toMatch(/Blue missed nothing that was easy to see\.$/);
  });
});
