import { expect, test } from '@jest/globals';
import { ReviewStepper } from '../../../src/app/review/review-stepper.js';
import { wholeReview } from '../../../src/core/computer/review.js';
import { FIRST_STEPS, gameOf } from '../../support/games.js';

/** Blue should take the star that both can reach, and takes its own first. */
const THROWN = gameOf('B . . 4/3 # # ./# # # ./# # # R', 'a2 d1');
const squaresOf = ({ moves }) => moves.map(({ to }) => to).join(' ');

function reviewed(record) {
  const stepper = new ReviewStepper(record);
  stepper.add(wholeReview(record));
  return stepper;
}

test('steps go along the game, and no further than its ends', () => {
  const stepper = new ReviewStepper(THROWN);
  const shown = [-1, 1, 1, 1].map((direction) => {
    stepper.step(direction);
    return squaresOf(stepper.shown);
  });
  expect([shown, stepper.trialStart]).toEqual([['', 'a2', 'a2 d1', 'a2 d1'], undefined]);
});

test('at a mistake, a trial starts before it, and the better line leads back to it', () => {
  const stepper = reviewed(THROWN);
  stepper.goToMistake(1);
  expect([stepper.count, squaresOf(stepper.trialStart)]).toEqual([1, '']);
  stepper.stepBetter();
  expect([squaresOf(stepper.shown), squaresOf(stepper.trialStart)]).toEqual(['d1', 'd1']);
  for (const _ of stepper.betterLine) stepper.step(1);
  expect(squaresOf(stepper.shown)).toBe('a2');
});

test('a resignation is shown only after the last move', () => {
  const stepper = new ReviewStepper(gameOf(FIRST_STEPS, 'a3 d1', 'resigned: blue'));
  const resigned = [1, 2].map((count) => {
    stepper.goTo(count);
    return stepper.shown.resigned;
  });
  expect(resigned).toEqual([undefined, 'blue']);
});
