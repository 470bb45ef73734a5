import { expect, test } from '@jest/globals';
import { generateBoard } from '../../../src/core/boards/generate.js';
import { advise } from '../../../src/core/computer/levels.js';
import { Solver } from '../../../src/core/computer/solver/solver.js';
import { burns, previews } from '../../../src/core/engine/game.js';
import { EASY, LEVELS } from '../../../src/core/engine/levels.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { play, startPosition } from '../../../src/core/engine/rules.js';
import { forAllGames, positionOf, wildGame } from '../../support/games.js';
import { perfectMargin, perfectResult, wildPosition } from '../../support/perfect-play.js';

const BOARDS = Array.from({ length: 15 }, (_, index) => generateBoard(7, `match ${index}`));
const moveOf = (position, level, nodes = 20_000) => play(position, advise(position, level, { nodes }).move);

function resultOf(board, levels) {
  let position = startPosition(board);
  while (position.turn) position = moveOf(position, levels[position.turn]).position;
  return position.result;
}

test('no level burns while it has a choice, or misses a win in one', () => {
  let wins = 0;
  forAllGames((game) => {
    const position = positionAfter(game, Math.max(0, game.moves.length - 1));
    const hasChoice = previews(position).some((move) => !burns(move));
    const canWin = previews(position).some((move) => move.position.result?.winner === move.side);
    wins += Number(canWin);
    for (const level of position.turn ? LEVELS.slice(0, -1) : []) {
      const move = moveOf(position, level, 2000);
      expect([level, burns(move)]).toEqual([level, !hasChoice]);
      if (canWin) expect([level, move.position.result?.winner]).toEqual([level, move.side]);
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

test('level 8 never gives away a result, against any reply', () => {
  const cells = [...'.......#####', '2', '3', '5', '-5'];
  for (let seed = 0; seed < 25; seed++) {
    const known = new Map();
    let position = positionAfter(wildGame(seed, 4, 2 + (seed % 4), cells));
    while (position.turn) {
      const next = moveOf(position, position.turn === 'blue' ? 8 : 1, 500_000).position;
      if (position.turn === 'blue')
        expect([seed, perfectResult(next, known)]).toEqual([seed, perfectResult(position, known)]);
      position = next;
    }
  }
});

test('level 8 wins by as much as it can, and of its hardest moves loses by least', () => {
  const seen = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const position = wildPosition(seed, 3);
    if (position.turn !== 'blue') continue;
    const known = new Map();
    const marginAfter = (move) => perfectMargin(move.position, known);
    const isLost = perfectMargin(position, known) < 0;
    const ties = isLost ? new Solver(1).hardestMoves(position) : previews(position);
    expect([seed, marginAfter(moveOf(position, 8, 500_000))]).toEqual([
      seed,
      Math.max(...ties.map(marginAfter)),
    ]);
    seen.add(isLost);
  }
  expect(seen.size).toBe(2);
});

test('level 8 takes the last star of a lost game', () => {
  const position = { ...positionOf('B 1 . ./. . . ./. . . ./. . . R'), scores: { blue: 0, red: 9 } };
  expect(moveOf(position, 8).position.scores.blue).toBe(1);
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
