import { expect, test } from '@jest/globals';
import { builtInBoard } from '../../src/boards/built-in.js';
import { reviewGame, turningMove } from '../../src/computer/review.js';
import { describeTurningMove, describeVerdict } from '../../src/words/review.js';
import { gameOf, playedAtRandom } from '../support/games.js';

const RACE = 'B . . 4/3 # # ./# # # ./# # # R';

test('a thrown-away win is the move on which the game turned', () => {
  const game = gameOf(RACE, 'a2 d1');
  const verdicts = [...reviewGame(game)];
  expect(verdicts.map(describeVerdict)).toEqual([
    'A blunder: a proved loss; d1 gave a proved win.',
    'The best there was: a proved win.',
  ]);
  expect(describeTurningMove(game, verdicts)).toBe(
    'The game turned on move 1: Blue played a2, not d1 (proved).',
  );
});

test('a faultless game has no turning move', () => {
  const game = gameOf(RACE, 'd1 d2 a1 d3 a2');
  expect(turningMove(game, [...reviewGame(game)])).toBeNull();
});

test('a burn is a proved loss', () => {
  const [verdict] = reviewGame(gameOf('B 5 -5 ./. . . ./. . . ./. . . R', 'c1'));
  expect(verdict).toMatchObject({
    grade: 'blunder',
    best: 'b1',
    playedOutlook: { proved: true, result: 'loss' },
  });
});

test('a burn in a lost game is not praised', () => {
  const verdicts = [...reviewGame(gameOf('B 5 5 ./. . . ./1 . . -5/. . . R', 'c1 d3'))];
  expect(describeVerdict(verdicts[1])).toMatch(/^Already lost: it burns/);
});

test('what the search cannot see to the end is called an estimate', () => {
  const [verdict] = reviewGame(playedAtRandom(builtInBoard('galaxy'), 1, 1));
  expect(describeVerdict(verdict)).toMatch(/estimated/);
  expect(describeVerdict(verdict)).not.toMatch(/proved/);
});
