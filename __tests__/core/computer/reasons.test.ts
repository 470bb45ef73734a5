import { expect, test } from '@jest/globals';
import { faultsOfReason } from '../../../scripts/puzzles/explanation-proof.js';
import { clueFaults, sentenceFaults } from '../../../scripts/puzzles/sentence-proof.js';
import { describeClue, describeReason } from '../../../src/app/reasons/messages.js';
import { explain, explainChoice } from '../../../src/core/computer/reasons/explain.js';
import { canForce } from '../../../src/core/computer/reasons/forcing.js';
import { Margins } from '../../../src/core/computer/solver/margins.js';
import { Solver } from '../../../src/core/computer/solver/solver.js';
import { previews } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { playedAtRandom, positionOf, wildGame } from '../../support/games.js';

const margins = (limits) => new Margins(new Solver(4), limits);
const reasonOn = (position, better, worse) => explain(position, better, worse, margins());

const ROW_FOUR = positionOf('B . . . . ./. . . . . ./. . . . # ./# . 4 5 3 ./. . # # # ./. . . . . R');
const SWEEP = reasonOn(ROW_FOUR, 'd1', 'e1');

test('a reason tells the whole sweep, its sum, and the stars that change hands', () => {
  expect(describeReason({}, SWEEP)).toBe(
    'Spoil: break up a line before it is swept. After e1, Red plays f4 and sweeps row 4 for 12. From d1, Blue takes the 5 on d4 first.',
  );
  expect(SWEEP.claims).toMatchObject([
    { after: 'worse', side: 'red', squares: ['e4', 'd4', 'c4'], within: 2 },
    { after: 'better', side: 'blue', squares: ['d4'], within: 1 },
  ]);
  expect(faultsOfReason(SWEEP)).toEqual([]);
});

test('a reason is plain data, which a worker can send', () => {
  expect(describeReason({}, structuredClone(SWEEP))).toBe(describeReason({}, SWEEP));
});

test('a sentence uses names, or "you"', () => {
  expect(describeReason({ red: 'Ann' }, SWEEP)).toContain('Ann plays f4 and sweeps');
  expect(describeReason({ red: 'Ann' }, SWEEP, 'red')).toContain('you play f4 and sweep ');
});

test.each([
  ['sweep', 'B . . . ./. . . . ./. . 3 5 ./. . . . #/. . # . R', '', 'a3', 'a2'],
  ['race', 'B . . # #/. # . 5 #/. # # . #/. # # . ./# # # # R', '', 'c1', 'a4'],
  ['dodge', 'B 2 -5 ./. . # ./. . . ./1 # . R', 'head-start: blue 4', 'b1', 'c1'],
  ['dodge', 'B 3 -5 2/. . . ./. . . ./. R . .', '', 'b1', 'd1'],
  ['sacrifice', 'B -5 5 5/1 . . 2/. . . 3/. . . R', 'head-start: blue 8', 'd1', 'a2'],
  ['spoil', 'B . . 4/3 # # ./# # # ./# # # R', '', 'd1', 'a2'],
  ['fork', '. . . . R/. . . . ./5 . . . 5/. . . . ./. # B . .', 'head-start: blue 1', 'c3', 'c4'],
  ['block', 'B . . . R/. # . # ./. # 5 # ./. # # # ./. . . . .', '', 'c1', 'b1'],
  ['wait', 'B 1 # . ./. . . . ./. . 3 5 ./. . . . #/. . # . R', '', 'a3', 'b1'],
])('%s is named on %s', (idea, grid, keys, better, worse) => {
  const reason = reasonOn(positionOf(grid, '', keys), better, worse);
  expect({ idea: reason.idea, faults: faultsOfReason(reason) }).toEqual({ idea, faults: [] });
  expect(describeReason({}, reason).toLowerCase()).toMatch(new RegExp(`^${idea}: `));
});

test('with no proved reason it gives the proved number, and marks no square', () => {
  const reason = reasonOn(
    positionOf('B 3 . ./. . . ./1 . . ./. . . R', '', 'head-start: red 1\nstall-limit: 1'),
    'b1',
    'a2',
  );
  expect(reason).toMatchObject({ idea: undefined, claims: [], squares: [] });
  expect(describeReason({}, reason)).toBe(
    'With best play, b1 ends 3 points better than a2. Compare their lines.',
  );
});

test('a move that only puts off the better one is said to waste a move', () => {
  const position = positionOf(
    '. . . . . . . ./. . . . . . . ./. . . # 3 . 3 ./. 3 R . # . . ./-5 . . . . . B ./. # . . . . . ./. . . . # . # 1/. # . . . . . .',
  );
  const reason = reasonOn({ ...position, scores: { blue: 19, red: 23 } }, 'g3', 'g2');
  expect(describeReason({}, reason)).toMatch(
    /^Race: do not spend two moves .* After g2, .* 2 points better than g2\.$/,
  );
  expect({ claims: reason.claims, faults: faultsOfReason(reason) }).toEqual({ claims: [], faults: [] });
});

test('where nothing is proved, no number and no star is quoted', () => {
  const reason = explain(ROW_FOUR, 'd1', 'e1', margins({ nodes: 0 }));
  expect(describeReason({}, reason)).toBe('d1 looks stronger than e1. Compare their lines.');
  expect(explainChoice(ROW_FOUR, 'd1', margins({ nodes: 0 }))).toBeUndefined();
});

test('whenever the budget runs out, what is said is still true', () => {
  const ideas = new Set();
  for (let nodes = 1; nodes < 100_000; nodes *= 2) {
    const reason = explain(ROW_FOUR, 'd1', 'e1', margins({ nodes }));
    expect({ nodes, faults: faultsOfReason(reason) }).toEqual({ nodes, faults: [] });
    ideas.add(reason.idea);
  }
  expect(ideas).toEqual(new Set([undefined, SWEEP.idea]));
});

test('a star is not forced if the other side can take it first, or stand in the way', () => {
  const goal = { side: 'blue', stars: ['c3'], within: 2 };
  const corridor = (moves) => positionOf('B . . . R/. # . # ./. # 5 # ./. # # # ./. . . . .', moves);
  expect(canForce(corridor(''), goal)).toBe(true);
  expect(canForce(corridor(''), { ...goal, within: 1 })).toBe(false);
  expect(canForce(corridor('b1'), { ...goal, within: 3 })).toBe(false);
});

test('on crowded boards, with passes, burns and stalls, every reason and its hint is proved', () => {
  const ideas = new Set();
  for (let seed = 0; seed < 80; seed++) {
    const game = playedAtRandom(wildGame(seed, 4 + (seed % 2), 1 + ((seed * 7) % 8)), seed, 4);
    const position = positionAfter(game, game.moves.length - 1);
    const solved = margins();
    const best = solved.bestMove(position).to;
    for (const { to } of previews(position).filter((move) => move.to !== best)) {
      const reason = explain(position, best, to, solved);
      const clue = reason.idea ? clueFaults(describeClue({}, reason, reason.idea), reason) : [];
      expect({ seed, to, faults: [...faultsOfReason(reason), ...clue] }).toEqual({ seed, to, faults: [] });
      ideas.add(reason.idea);
    }
  }
  expect(ideas.size).toBeGreaterThan(6);
});

test('a sweep that can be spoilt is told whole, though the better move sets up one of its own', () => {
  const position = positionOf(
    `B . . . . . . ./. . . . 5 . . ./. 4 -5 5 5 # . ./-5 2 3 5 . 2 4 1/. . 5 . . 1 4 2/. 3 4 . # 4 -10 ./# . -5 . # . # ./. . 4 3 # . . R`,
  );
  expect(describeReason({}, explain(position, 'd1', 'e1', new Margins(new Solver())), 'blue')).toBe(
    'Spoil: break up a line before it is swept. After e1, Red plays h4 and sweeps row 4 for 16. From d1, you sweep column d for 13, getting to the 5 on d4 first.',
  );
});

test('a mine on the way is named with the net gain, and the prover checks both', () => {
  const position = positionOf('B 1 # . ./. . . . ./. 4 -5 5 5/. . . . #/. . # . R', '', 'head-start: blue 6');
  const reason = reasonOn(position, 'a3', 'b1');
  const text = describeReason({}, reason);
  expect(text).toContain('sweeps row 3 for 14, or 9 after the mine on c3.');
  expect(faultsOfReason(reason)).toEqual([]);
  for (const other of ['or 8 after the mine on c3', 'or 9 after the mine on c2'])
    expect(sentenceFaults(text.replace('or 9 after the mine on c3', other), reason)).not.toEqual([]);
});
