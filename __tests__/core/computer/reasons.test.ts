import { expect, test } from '@jest/globals';
import { clueFaults } from '../../../scripts/puzzles/claims.js';
import { faultsOfReason } from '../../../scripts/puzzles/reason-proof.js';
import { describeClue, describeReason } from '../../../src/app/reasons/messages.js';
import { contrast, explain } from '../../../src/core/computer/reasons/explain.js';
import { wholeReview } from '../../../src/core/computer/review.js';
import { Solver } from '../../../src/core/computer/solver/solver.js';
import { playedAtRandom, positionOf, wildGame } from '../../support/games.js';

const reasonOn = (position, better, worse) => explain(position, better, worse, { solver: new Solver(4) });

const SHARED_LINE = positionOf(
  `B . . . . . # 2/. 4 4 -5 5 5 1 5/. # . . . . 1 -5/. # 5 . . . . 4/. -20 3 . . 4 2 5/. . 4 . . # 1 ./. # . . 1 3 . ./. . . -20 1 # . R`,
  'c1 h2',
);
const LINES_UP = reasonOn(SHARED_LINE, 'c7', 'c6');

test('of two moves that take the same stars, the reason is what only one of them does', () => {
  expect(LINES_UP).toMatchObject({ idea: { kind: 'lines-up' }, squares: ['e7', 'f7'], points: 4 });
  expect(describeReason({}, LINES_UP)).toBe(
    'c7 lines up e7 and f7 (4 points). After c6, Red gets them in four moves.',
  );
  expect(describeClue({}, LINES_UP)).toBe('Line up e7 and f7 (4 points).');
});

test('a reason is plain data, which a worker can send', () => {
  expect(describeReason({}, structuredClone(LINES_UP))).toBe(describeReason({}, LINES_UP));
});

test('a sentence uses names or "you", and gives up a name that is too long for it', () => {
  expect(describeReason({ red: 'Ann' }, LINES_UP)).toContain('Ann gets them');
  expect(describeReason({ red: 'Ann' }, LINES_UP, 'red')).toContain('you get them');
  expect(describeReason({ red: '👩‍🚀'.repeat(32) }, LINES_UP)).toContain('Red gets them');
});

test.each([
  ['more-points', 'B 2 5 ./1 # . ./# . . ./# . . R', '', 'c1', 'a2'],
  ['spoils', 'B . . 4/3 # # ./# # # ./# # # R', '', 'd1', 'a2'],
  ['two-ways', '. . . . R/. . . . ./5 . . . 5/. . . . ./. # B . .', 'head-start: blue 1', 'c3', 'c4'],
  ['pays', 'B -5 5 5/1 . . 2/. . . 3/. . . R', 'head-start: blue 8', 'd1', 'a2'],
  ['first', 'B . . # #/. # . 5 #/. # # . #/. # # . ./# # # # R', '', 'c1', 'a4'],
  ['avoids-mine', 'B 2 -5 ./. . # ./. . . ./1 # . R', 'head-start: blue 4', 'b1', 'c1'],
  ['burns', 'B 3 -5 2/. . . ./. . . ./. R . .', '', 'b1', 'd1'],
  ['ends', 'B 3 . ./. . . ./1 . . ./. . . R', 'head-start: red 1\nstall-limit: 1', 'b1', 'a2'],
])('%s is named on %s', (kind, grid, keys, better, worse) => {
  const reason = reasonOn(positionOf(grid, '', keys), better, worse);
  expect({ kind: reason.idea.kind, faults: faultsOfReason(reason) }).toEqual({ kind, faults: [] });
});

test('where nothing short tells the moves apart, it says so and marks no square', () => {
  const reason = contrast(SHARED_LINE, { better: ['c7', 'e2'], worse: ['c6', 'e2'] });
  expect(reason).toMatchObject({ idea: { kind: 'deep' }, squares: [] });
  expect(describeReason({}, reason)).toBe('The difference between c7 and c6 lies deep. Compare their lines.');
});

test('on crowded boards, with passes, burns and stalls, every reason and its hint is true of one move only', () => {
  const kinds = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const game = playedAtRandom(wildGame(seed, 4 + (seed % 3), 1 + ((seed * 7) % 20)), seed, 14);
    for (const { index, reason } of wholeReview(game, 300_000).filter(({ reason }) => reason)) {
      const faults = [...faultsOfReason(reason), ...clueFaults(describeClue({}, reason), reason)];
      expect({ seed, index, faults }).toEqual({ seed, index, faults: [] });
      if (!reason.cost)
        expect(contrast(reason.position, reason.lines)).toMatchObject({
          idea: reason.idea,
          stake: reason.stake,
        });
      kinds.add(reason.idea.kind);
    }
  }
  expect(kinds.size).toBeGreaterThan(7);
});
