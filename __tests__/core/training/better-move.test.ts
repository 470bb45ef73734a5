import { expect, test } from '@jest/globals';
import { after, wrongMoveFaults } from '../../../scripts/puzzles/explanation-proof.js';
import {
  describeHint,
  describeSolved,
  describeTask,
  explainWrong,
} from '../../../src/app/training/messages.js';
import { wholeReview } from '../../../src/core/computer/review.js';
import { previews } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { begin, hinted } from '../../../src/core/training/attempt.js';
import { exerciseFromReview } from '../../../src/core/training/exercise.js';
import { gameOf, playedAtRandom, wildGame } from '../../support/games.js';
import { perfectResult } from '../../support/perfect-play.js';

const startAt = (game, index) => begin(exerciseFromReview(game, wholeReview(game)[index]));

const RACE = gameOf('B . . 4/3 # # ./# # # ./# # # R', 'a2 d1');
/** Red is walled in with more than Blue can ever get, so only points are at stake. */
const LOST = gameOf('B 2 4 ./. . . ./# # # #/R 5 5 5', 'a2 d4 a1 b4 d1');

test('a blunder is asked about without its answer, with two hints', () => {
  const start = startAt(RACE, 0);
  expect(describeTask(start)).toBe('You are Blue. a2 was played here. Find a move that wins.');
  expect(describeHint(hinted(start))).toBe("Hint: Spoil Red's plan to take a 4 in column d.");
  expect(describeHint(hinted(hinted(start)))).toBe('Hint: move to d1.');
  expect(explainWrong(after(start, 'a2'))).toBe(
    'a2 loses: Red takes a 4 in column d; it could be yours instead.',
  );
  expect(describeSolved(after(start, 'd1'))).toMatch(/^Solved! d1 wins\. Spoil: .* d1 takes /);
});

test('a move with nothing against it makes no exercise', () => {
  expect(exerciseFromReview(RACE, wholeReview(RACE)[1])).toBeUndefined();
});

test('an answer is right exactly when exhaustive play says that it keeps the win or the draw', () => {
  const seen = new Set();
  for (let seed = 0; seed < 25; seed++) {
    const game = playedAtRandom(wildGame(seed, 4, 3, [...'.......####', '2', '2', '4', '-5']), seed);
    for (const moveReview of wholeReview(game).filter(({ mark }) => mark)) {
      const start = begin(exerciseFromReview(game, moveReview));
      const position = positionAfter(start.exercise.record);
      for (const { to, position: next } of previews(position)) {
        const answered = after(start, to);
        const phase =
          perfectResult(next, new Map()) === perfectResult(position, new Map()) ? 'solved' : 'wrong';
        expect({ seed, to, phase: answered.phase }).toEqual({ seed, to, phase });
        if (phase === 'wrong') expect(wrongMoveFaults(answered)).toEqual([]);
        seen.add(`${start.exercise.aim} ${phase} ${to === start.solution}`);
      }
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['win solved false', 'draw solved false', 'draw wrong false']),
  );
});

test('for a costly move, any answer that wins about as many points is right', () => {
  const start = startAt(LOST, 0);
  const phases = Object.fromEntries(['a2', 'b1', 'c1', 'd1'].map((to) => [to, after(start, to).phase]));
  expect(phases).toEqual({ a2: 'wrong', b1: 'solved', c1: 'solved', d1: 'solved' });
  expect(explainWrong(after(start, 'a2'))).toMatch(/^a2 is not enough/);
});
