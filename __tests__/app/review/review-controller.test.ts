import { describe, expect, test } from '@jest/globals';
import { generatedSetup } from '../../../src/app/setup/setup.js';
import { reviewGame } from '../../../src/core/computer/review/review-game.js';
import { turningMove } from '../../../src/core/computer/review/summary.js';
import { gameAfter } from '../../../src/core/engine/record.js';
import { Driven, drivenGame } from '../../support/controllers.js';
import { FIRST_STEPS, gameOf, LOST_ON_MOVE_3, playedAtRandom, WRONG_STOP } from '../../support/games.js';
import { appIn } from '../../support/models.js';

const BOARD = 'B . . 4/3 # # ./# # # ./# # # R';
/** Blue should take the star that both can reach, and takes its own first. */
const THROWN = gameOf(BOARD, 'a2 d1');
const reviewing = (record = THROWN, details = {}) =>
  new Driven(appIn(), { screen: 'review', record, ...details });
const shownIn = ({ front }) => front.shown.moves.map(({ to }) => to).join(' ');

test('a replay steps along the game from its start, and no further than its ends', () => {
  const replay = reviewing(THROWN, { isReplay: true });
  expect(['previous', 'next', 'next', 'next'].map((name) => shownIn(replay.run(name)))).toEqual([
    '',
    'a2',
    'a2 d1',
    'a2 d1',
  ]);
  expect(replay.available).not.toContain('tryOut');
  expect(replay.think().front.count).toBe(2);
});

test('after a game it opens where the game turned, on the position before the mistake', () => {
  const review = reviewing().think();
  expect({ count: review.front.count, shown: shownIn(review) }).toEqual({ count: 1, shown: '' });
});

test('with no mistake worth teaching it opens where the game turned, with the columns, and Tab leads back there', () => {
  const review = reviewing(LOST_ON_MOVE_3).think();
  expect(review.front).toMatchObject({ count: 3, isAsking: false, columns: { reason: { turns: 6 } } });
  expect(review.run('leap end', 'moments').front.count).toBe(3);
});

test('it does not jump once the player has stepped', () => {
  expect(reviewing().run('leap home').think().front.count).toBe(0);
});

test('Tab goes round the clear mistakes', () => {
  const review = reviewing(playedAtRandom(generatedSetup(5, 'many').record, 3, 14)).think();
  const { moments, review: moves } = review.front;
  expect(moments.length).toBeGreaterThan(2);
  expect(review.front.count).toBe(moments[0]);
  const visited = moments.map(() => review.run('moments').front.count);
  expect(visited).toEqual([...moments.slice(1), moments[0]]);
  const others = visited.filter((count) => moves[count - 1].mistake !== 'clear');
  expect(others.filter((count) => count - 1 !== turningMove(review.front.record, moves))).toEqual([]);
});

describe("at a person's mistake", () => {
  test('the better move is kept back until it is asked for', () => {
    const review = reviewing().think();
    expect(review.available).toEqual(expect.arrayContaining(['findBetter', 'showBetter']));
    expect(review.available).not.toContain('lines');
    expect(review.run('showBetter').front.isAsking).toBe(false);
  });

  test('the keys select a turn of either column, and above the first lies the mistake again', () => {
    const review = reviewing().think().run('showBetter');
    const steps = [
      'lines',
      'lines',
      'lines',
      'lines backwards',
      'otherLine',
      'otherLine backwards',
      'lines backwards',
    ];
    expect(steps.map((step) => shownIn(review.run(step)))).toEqual([
      'a2',
      'a2 d1',
      'a2 d1',
      'a2',
      'd1',
      'a2',
      '',
    ]);
    expect(review.available).toContain('next');
  });

  test('a selected turn can be played from, and is forgotten on leaving the mistake', () => {
    const review = reviewing().think().run('showBetter', 'lines', 'otherLine');
    expect(review.available).not.toContain('next');
    expect(review.run('tryOut').front.game.record.moves.map(({ to }) => to)).toEqual(['d1']);
    expect(shownIn(review.run('back', 'leap end', 'moments'))).toBe('');
  });

  test('an answer is judged as in a puzzle, with two hints, and leaves no progress', () => {
    const review = reviewing().think().run('findBetter');
    const { training } = review.front;
    review.play('b1').pause().think();
    expect(training.attempt.phase).toBe('wrong');
    expect([1, 2].map(() => review.run('hint') && training.attempt.hint)).toEqual(['idea', 'move']);
    expect(review.run('go').settle().run('onward')).toMatchObject({
      screen: 'review',
      front: { isAsking: false },
    });
    expect(review.app.progress.read().effortSoFar(1)).toEqual({ misses: 0, hints: 0 });
    expect(review.app.progress.read().hasSolvedAnything).toBe(false);
  });

  test('a search that is given up still keeps the better move back', () => {
    expect(reviewing().think().run('findBetter', 'back').front.isAsking).toBe(true);
  });

  test('a trial starts before it', () => {
    expect(reviewing().think().run('tryOut').front.game.record.moves).toEqual([]);
  });
});

test("the computer's mistake is opened on if the game turned there, and is told at once", () => {
  const review = reviewing(gameOf(BOARD, 'a2 d1', 'computer-side: blue')).think();
  expect(review.front).toMatchObject({
    count: 1,
    isAsking: false,
  });
});

test('a resignation is shown only after the last move', () => {
  const { front } = reviewing(gameOf(FIRST_STEPS, 'a3 d1', 'resigned: blue'));
  expect(front.shown.resigned).toBe('blue');
  front.goTo(1);
  expect(front.shown.resigned).toBeUndefined();
});

test('a review that is asked for keeps its mistakes, even where nothing is done unasked', () => {
  const record = gameOf(BOARD, '', 'blue: Ada\ncomputer: 8');
  const game = drivenGame('', '', { record, idle: undefined }).play('a2').settle();
  const waiting = () => game.app.progress.read().mistakes.waiting;
  expect(waiting()).toHaveLength(0);
  game.run('review').settle();
  expect(waiting()).toHaveLength(1);
});

test.each([
  ['showBetter', undefined],
  ['lines', WRONG_STOP.computer],
])('it does not jump away from a mistake on the last move after %s', (step, computer) => {
  const record = { ...gameAfter(WRONG_STOP, 6), computer };
  expect(reviewing(record).think().front.count).toBe(3);
  const review = reviewing(record);
  const [last] = reviewGame(record);
  review.app.reviews.of(record).add([last]);
  expect(review.available).toContain(step);
  expect(review.run(step).think().front.count).toBe(6);
});
