import { expect, test } from '@jest/globals';
import {
  describeHint,
  describeSolved,
  describeTask,
  explainWrong,
} from '../../../src/app/training/messages.js';
import { wholeReview } from '../../../src/core/computer/review/review-game.js';
import { previews } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { begin, hinted } from '../../../src/core/training/attempt.js';
import { exerciseFromReview } from '../../../src/core/training/exercise.js';
import { after } from '../../support/attempts.js';
import { gameOf, playedAtRandom, wildGame } from '../../support/games.js';
import { perfectMargin } from '../../support/perfect-play.js';
import { squaresIn, textFaults } from '../../support/shown-columns.js';

const startAt = (game, index) => begin(exerciseFromReview(game, wholeReview(game)[index]));

const RACE = gameOf('B . . 4/3 # # ./# # # ./# # # R', 'a2 d1');

test('a blunder is asked about without its answer, with two hints', () => {
  const start = startAt(RACE, 0);
  expect(describeTask(start)).toBe('You are Blue. a2 was played here. Find a move that is 8 points better.');
  expect(describeHint(hinted(start))).toBe("Hint: Spoil Red's plan to take a 4 in column d.");
  expect(describeHint(hinted(hinted(start)))).toBe('Hint: move to d1.');
  expect(explainWrong(after(start, 'a2'))).toBe('a2 was the mistake: Red could take a 4 in column d.');
  expect(describeSolved(after(start, 'd1'))).toBe('Solved! d1 is 8 points better.');
});

test('a move with nothing against it makes no exercise', () => {
  expect(exerciseFromReview(RACE, wholeReview(RACE)[1])).toBeUndefined();
});

test('an answer is right exactly when exhaustive play says that it is as much better as was asked', () => {
  const seen = new Set();
  for (let seed = 0; seed < 25; seed++) {
    const game = playedAtRandom(wildGame(seed, 4, 3, [...'.......####', '1', '2', '4', '-5']), seed);
    const known = new Map();
    for (const moveReview of wholeReview(game).filter(({ mistake }) => mistake === 'clear')) {
      const start = begin(exerciseFromReview(game, moveReview));
      const { side, position: mistaken } = game.moves[moveReview.index];
      const marginOf = (position) => (side === 'blue' ? 1 : -1) * perfectMargin(position, known);
      const asked = Number(/is (\d+) points? better/.exec(describeTask(start))?.[1] ?? Infinity);
      for (const { to, position } of previews(positionAfter(start.exercise.record))) {
        const answered = after(start, to);
        const gain = marginOf(position) - marginOf(mistaken);
        expect([seed, to, answered.phase]).toEqual([seed, to, gain >= asked ? 'solved' : 'wrong']);
        if (gain > 0 && gain < asked && Number.isFinite(gain))
          expect(explainWrong(answered)).toContain(`${to} is only ${gain} point`);
        expect(textFaults(answered.phase === 'wrong' ? answered.refutation : answered.reason)).toEqual([]);
        if (answered.phase === 'wrong')
          expect(squaresIn(explainWrong(answered))).not.toContain(start.solution);
        seen.add(answered.phase === 'solved' ? `solved ${to === start.solution}` : `wrong ${gain > 0}`);
      }
    }
  }
  expect([...seen].sort()).toEqual(['solved false', 'solved true', 'wrong false', 'wrong true']);
});

test('after a burn, any move that escapes it is right', () => {
  const start = startAt(gameOf('B -5 . 4/3 # # ./# # # ./# # # R', 'b1'), 0);
  expect(describeTask(start)).toMatch(/Find a move that avoids burning\.$/);
  expect(['a2', 'c1'].map((to) => after(start, to).phase)).toEqual(['solved', 'wrong']);
});
