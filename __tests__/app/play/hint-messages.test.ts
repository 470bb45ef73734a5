import { expect, test } from '@jest/globals';
import { describeAdvice, describeChoice, describeGameHint } from '../../../src/app/play/hint-messages.js';
import { FIRST_STEPS, positionOf } from '../../support/games.js';

test.each([
  ['B . . ./. . . ./. 4 5 #/# . # R', 'a3', 'a3, which lines up 9 points on row 3'],
  ['B . . ./. . 3 #/. . . ./. . # R', 'c1', 'c1, which lines up 3 points on column c'],
  ['B 5 3 ./. . . ./. # . ./. . . R', 'c1', 'c1, which takes 8 points and ends the game'],
  ['B 5 1 -5/# # # 1/. . . ./R . . .', 'd1', 'd1, which pays 5 to cross a mine and takes 6 points'],
  ['B 2 . ./. # . ./1 . . ./. . . R', 'a2', 'a2, which leaves the star on b1'],
  ['B . # ./. . . R/# 5 # #/# 4 # #', 'b1', 'b1, which lines up 9 points on column b'],
  [
    '# B # ./. . . R/# 5 # #/# 4 # #',
    'b2',
    'b2, which keeps Red from lining up 9 points there and leaves the star on b4',
  ],
  ['B . . ./. . . ./. . # 1/. . . R', 'b1', 'b1'],
])('on %s, %s is explained', (grid, to, words) => {
  expect(describeChoice({}, positionOf(grid), to)).toBe(words);
});

test.each([
  [{ proved: true, result: 'loss' }, 'Red can force a win whatever is played.'],
  [{ proved: false, lead: -2.2 }, 'Red looks about 2 points better off, but nothing is certain.'],
])('a hint keeps clear what is certain: %j', (outlook, words) => {
  const position = positionOf('B . . ./. . . ./. . # 1/. . . R');
  expect(describeAdvice({}, position, { move: 'b1', outlook })).toBe(
    `Hint: b1, which waits for a better chance. ${words}`,
  );
});

test('a quiet move has a reason too', () => {
  const position = positionOf('B . . #/# # . #/# # . 1/R . . #');
  const advice = { move: 'c1', outlook: { proved: true, result: 'win' } };
  expect(describeAdvice({}, position, advice)).toContain('c1, which gets nearer to the star on d3.');
});

test.each([
  [undefined, false],
  [1, false],
  [6, false],
  [7, true],
  [8, true],
])('in a game against level %j, whether a hint speaks of a proved loss is %j', (level, isTold) => {
  const players = { computer: level && { level, side: 'red' } };
  const advice = { move: 'a3', outlook: { proved: true, result: 'loss' } };
  const hint = describeGameHint(players, positionOf(FIRST_STEPS), advice);
  expect([hint.startsWith('Hint: a3, which takes 5 points'), hint.includes('force a win')]).toEqual([
    true,
    isTold,
  ]);
});
