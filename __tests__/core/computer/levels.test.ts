import { expect, test } from '@jest/globals';
import { generateBoard } from '../../../src/core/boards/generate.js';
import { advise } from '../../../src/core/computer/levels.js';
import { Solver } from '../../../src/core/computer/solver/solver.js';
import { burns, previews } from '../../../src/core/engine/game.js';
import { EASY, HARD, LEVELS } from '../../../src/core/engine/levels.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { play, startPosition } from '../../../src/core/engine/rules.js';
import { forAllGames } from '../../support/all-games.js';
import { positionOf, wildGame } from '../../support/games.js';
import { perfectMargin, perfectResult, wildPosition } from '../../support/perfect-play.js';

const BOARDS = Array.from({ length: 15 }, (_, index) => generateBoard(7, `match ${index}`));
const moveOf = (position, level, nodes = 20_000) => play(position, advise(position, level, { nodes }).move);

function resultOf(board, levels) {
  let position = startPosition(board);
  while (position.turn) position = moveOf(position, levels[position.turn]).position;
  return position.result;
}

test('no level burns while it has a choice, and levels 1 to 6 take a win in one', () => {
  let wins = 0;
  forAllGames((game) => {
    const position = positionAfter(game, Math.max(0, game.moves.length - 1));
    const hasChoice = previews(position).some((move) => !burns(move));
    const canWin = previews(position).some((move) => move.position.result?.winner === move.side);
    wins += Number(canWin);
    for (const level of position.turn ? LEVELS : []) {
      const move = moveOf(position, level, 2000);
      expect([level, burns(move)]).toEqual([level, !hasChoice]);
      if (canWin && level < HARD) expect([level, move.position.result?.winner]).toEqual([level, move.side]);
    }
  }, 100);
  expect(wins).toBeGreaterThan(2);
});

test.each([
  [3, 1],
  [5, 3],
  [7, 5],
])('level %i beats level %i', (upper, lower) => {
  const winners = BOARDS.flatMap((board) => [
    resultOf(board, { blue: upper, red: lower }).winner === 'blue',
    resultOf(board, { blue: lower, red: upper }).winner === 'red',
  ]);
  expect(winners.filter(Boolean).length).toBeGreaterThanOrEqual(20);
});

test.each([1, EASY])('two players of level %i head for the stars, and seldom stall', (level) => {
  expect(
    BOARDS.filter((board) => resultOf(board, { blue: level, red: level }).reason === 'stall').length,
  ).toBeLessThan(2);
});

test.each([7, 8])('level %i never gives away a result on a small board', (level) => {
  const cells = [...'.......#####', '2', '3', '5', '-5'];
  for (let seed = 0; seed < 25; seed++) {
    const known = new Map();
    let position = positionAfter(wildGame(seed, 4, 2 + (seed % 4), cells));
    while (position.turn) {
      const next = moveOf(position, position.turn === 'blue' ? level : 1, 500_000).position;
      if (position.turn === 'blue')
        expect([seed, perfectResult(next, known)]).toEqual([seed, perfectResult(position, known)]);
      position = next;
    }
  }
});

/** Small positions with Blue to move, and Blue's margin now and after any move. */
const SMALL = Array.from({ length: 100 }, (_, seed) => ({ seed, position: wildPosition(seed, 2) }))
  .filter(({ position }) => position.turn === 'blue')
  .map(({ seed, position }) => {
    const known = new Map();
    const marginAfter = (move) => perfectMargin(move.position, known);
    return { seed, position, margin: perfectMargin(position, known), marginAfter };
  });

test.each([7, 8])('level %i wins by as much as it can, and loses by as little', (level) => {
  for (const { seed, position, margin, marginAfter } of SMALL)
    expect([seed, marginAfter(moveOf(position, level, 500_000))]).toEqual([seed, margin]);
  expect(new Set(SMALL.map(({ margin }) => Math.sign(margin))).size).toBe(3);
});

test('of the moves that lose by least, level 8 plays one that leaves the fewest ways to win', () => {
  let choices = 0;
  for (const { seed, position, margin, marginAfter } of SMALL) {
    if (margin >= 0 || margin === -Infinity) continue;
    const shareOfWins = (move) => {
      const replies = previews(move.position).filter((reply) => reply.side === 'red' && !burns(reply));
      return replies.length > 0
        ? replies.filter((reply) => marginAfter(reply) < 0).length / replies.length
        : 1;
    };
    const shares = previews(position)
      .filter((move) => marginAfter(move) === margin)
      .map(shareOfWins);
    expect([seed, shareOfWins(moveOf(position, 8, 500_000))]).toEqual([seed, Math.min(...shares)]);
    if (new Set(shares).size > 1) choices++;
  }
  expect(choices).toBeGreaterThan(1);
});

test.each([7, 8])('in a lost game that is too large to prove, level %i still outscores level 3', (level) => {
  let position = { ...startPosition(generateBoard(12, 'settled')), scores: { blue: 0, red: 500 } };
  while (position.moveCount < 12)
    position = moveOf(position, position.turn === 'blue' ? level : EASY).position;
  expect(position.scores.blue).toBeGreaterThan(position.scores.red - 500);
});

test.each([7, 8])(
  'with no stall rule, level %i ends a won game although the last star costs points',
  (level) => {
    let position = positionOf('B . -5 1/. . # #/. . . ./. . . R', '', 'stall-limit: 0\nhead-start: blue 20');
    while (position.turn && position.moveCount < 60)
      position = moveOf(position, position.turn === 'blue' ? level : EASY).position;
    expect(position.result).toEqual({ winner: 'blue', reason: 'stars' });
  },
);

test.each([7, 8])('level %i takes the last star of a lost game', (level) => {
  const position = { ...positionOf('B 1 . ./. . . ./. . . ./. . . R'), scores: { blue: 0, red: 9 } };
  expect(moveOf(position, level).position.scores.blue).toBe(1);
});

test('a move that is proved not to lose is found where there is one', () => {
  const seen = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const position = positionAfter(wildGame(seed, 4, 3));
    const move = position.turn === 'blue' ? new Solver(1).safeMove(position) : undefined;
    if (move === undefined) continue;
    seen.add(move === null);
    expect([seed, perfectResult(move ? play(position, move).position : position) >= 0]).toEqual([
      seed,
      move !== null,
    ]);
  }
  expect(seen.size).toBe(2);
});
