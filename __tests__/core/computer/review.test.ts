import { expect, test } from '@jest/globals';
import { describeMoveReview, describeTurningMove } from '../../../src/app/review/messages.js';
import { builtInBoard } from '../../../src/core/boards/built-in.js';
import { keyMoments, reviewGame, turningMove, wholeReview } from '../../../src/core/computer/review.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { play } from '../../../src/core/engine/rules.js';
import { gameOf, playedAtRandom, wildGame } from '../../support/games.js';
import { perfectResult } from '../../support/perfect-play.js';

const RACE = 'B . . 4/3 # # ./# # # ./# # # R';

test('a thrown-away win is the move on which the game turned', () => {
  const game = gameOf(RACE, 'a2 d1');
  const review = wholeReview(game);
  expect(review.map((verdict) => describeMoveReview(game, verdict))).toEqual([
    'A blunder: it loses a won game. The win was d1. Spoil: take what Red can take next. After a2, Red takes the 4 on d1. Moving to d1 takes it first.',
    '',
  ]);
  expect(review.map(({ after }) => after)).toEqual(['red', 'red']);
  expect(describeTurningMove(game, review)).toBe('The game turned on move 1, when Blue played a2.');
});

test('a game lost from the start blames no move, not even a burn', () => {
  const game = gameOf('B 5 5 ./. . . ./1 . . -5/. . . R', 'c1 d3');
  const review = wholeReview(game);
  expect(review.map(({ mark }) => mark)).toEqual([null, null]);
  expect(describeTurningMove(game, review)).toMatch(
    /Red was lost from the first move. A rematch swaps sides/,
  );
});

test("the winner's mistake is never the turning move", () => {
  const game = gameOf(RACE, 'a2');
  const review = wholeReview(game);
  expect(turningMove(game, review)).toBe(0);
  // Red resigns, not seeing the gift.
  expect(turningMove({ ...game, resigned: 'red' }, review)).toBeNull();
});

test('marks, better moves and their lines agree with exhaustive play', () => {
  const marks = new Set();
  for (let seed = 0; seed < 25; seed++) {
    const game = playedAtRandom(wildGame(seed, 4, 3, [...'.......####', '2', '2', '4', '-5']), seed);
    const known = new Map();
    for (const { index, mark, best, reason, after: outcome } of wholeReview(game)) {
      const position = positionAfter(game, index);
      const [before, after] = [position, game.moves[index].position].map((each) =>
        perfectResult(each, known),
      );
      expect({ mark, outcome }).toEqual({
        mark: before === after ? null : after ? 'blunder' : 'slip',
        outcome: ['red', 'draw', 'blue'][after + 1],
      });
      const end = (mark ? reason.lines.better : [best]).reduce(
        (from, to) => play(from, to).position,
        position,
      );
      expect(perfectResult(end, known)).toBe(before);
      marks.add(mark);
    }
  }
  expect(marks.size).toBe(3);
});

test('verdicts come last first, make sense before all are in, and stop when cancelled', () => {
  const game = gameOf(RACE, 'a2 d1');
  const review = [];
  for (const verdict of reviewGame(game, () => review.length > 0)) review[verdict.index] = verdict;
  expect(Object.keys(review)).toEqual(['1']);
  expect(describeTurningMove(game, review)).toMatch(/^Reviewing/);
});

test('what is not proved gets no mark', () => {
  const game = playedAtRandom(builtInBoard('galaxy'), 1, 4);
  const review = wholeReview(game, 50_000).filter(({ after }) => !after);
  expect(review.length).toBeGreaterThan(0);
  expect(review.filter(({ mark }) => mark)).toEqual([]);
});

test('only the ends of a very long game are examined', () => {
  const game = gameOf('B . -20 1/. . # #/. . . ./. . . R', 'a2 d3 a1 d4 '.repeat(100), 'stall-limit: 0');
  const review = wholeReview(game, 20_000);
  expect([0, 200, 399].map((index) => review[index].best)).toEqual(['a2', null, 'd4']);
});

test("the moments that matter are the turning move, then a person's gravest, and three at most", () => {
  const game = gameOf('B . . 1/. . # #/. . . ./. . . R', 'a2 d3 a1 d4 a2 d3 a1 d4');
  const faults = [
    { cost: 4 },
    { mark: 'blunder' },
    { cost: 9 },
    { doubtful: true },
    { mark: 'slip' },
    { mark: 'slip' },
    { cost: 3 },
    {},
  ];
  const review = faults.map((fault, index) => ({ index, mark: null, doubtful: false, cost: 0, ...fault }));
  expect(keyMoments(game, review)).toEqual([1, 4, 5]);
  expect(keyMoments({ ...game, computer: { side: 'red', level: 3 } }, review)).toEqual([2, 4, 5]);
  expect(keyMoments(game, review.slice(0, 1))).toEqual([0]);
});
