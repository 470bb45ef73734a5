import { expect, test } from '@jest/globals';
import { describeAdvice, describeGameHint } from '../../../src/app/reasons/hint-messages.js';
import { hintFor } from '../../../src/core/computer/hint.js';
import { FIRST_STEPS, positionOf } from '../../support/games.js';

const hintOn = (grid, players = {}) =>
  describeAdvice(players, positionOf(grid), hintFor(positionOf(grid), { nodes: 50_000 }));

test('a hint says why its move beats the tempting one, by name', () => {
  expect(hintOn('B . . 4/3 # # ./# # # ./# # # R', { blue: 'Ann', red: 'Bo' })).toBe(
    'Hint: d1. Spoil: after a2, Bo could take the 4 on d1; d1 gets there first. Ann can force a win.',
  );
});

test('a hint makes up no reason where the tempting moves do as well', () => {
  expect(hintOn('B . . ./. . . 1/# # # #/R . . .')).toMatch(
    /^Hint: [a-d][12]\. It aims at d2\. Blue can force a win\.$/,
  );
});

test.each([
  [{ proved: true, result: 'loss' }, 'Red can force a win whatever is played.'],
  [{ proved: false, lead: -2.2 }, 'Red looks about 2 points better off, but nothing is certain.'],
])('a hint keeps clear what is certain: %j', (outlook, words) => {
  const position = positionOf('B . . ./. . . ./. . # 1/. . . R');
  expect(describeAdvice({}, position, { move: 'b1', outlook })).toBe(`Hint: b1. ${words}`);
});

test.each([
  [undefined, false],
  [1, false],
  [6, false],
  [7, true],
  [8, true],
])('in a game against level %j, whether a hint speaks of a proved loss is %j', (level, isTold) => {
  const players = { computer: level && { level, side: 'red' } };
  const hint = { move: 'a3', outlook: { proved: true, result: 'loss' } };
  expect(describeGameHint(players, positionOf(FIRST_STEPS), hint)).toMatch(
    isTold
      ? /^Hint: a3\. .* c3\. Computer can force a win/
      : /^Hint: a3\. It gains 5 points and aims at c3\.$/,
  );
});
