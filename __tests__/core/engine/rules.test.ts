import { describe, expect, test } from '@jest/globals';
import { cellAt, pointsLeft } from '../../../src/core/engine/board.js';
import { gainOf, previews, stallsBeforeFirstStar } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import {
  legalMoves,
  MAX_MOVES,
  play,
  startPosition,
  turnsUntilStall,
} from '../../../src/core/engine/rules.js';
import { forAllGames } from '../../support/all-games.js';
import { FIRST_STEPS, gameOf, positionOf } from '../../support/games.js';

const OPEN = 'B . . ./. . . ./. 1 . ./. . . R';

describe('moving', () => {
  test('Blue starts, and both have no points', () => {
    expect(positionOf(FIRST_STEPS)).toMatchObject({
      turn: 'blue',
      scores: { blue: 0, red: 0 },
      result: null,
    });
  });

  test('legal moves are sorted by column, then row', () => {
    expect(legalMoves(positionOf(FIRST_STEPS, 'a3 d1'))).toEqual(['a1', 'a2', 'a4', 'b3', 'c3', 'd3']);
  });

  test('rows are sorted as numbers', () => {
    const rows = Array.from(
      { length: 11 },
      (_, row) => `${'B'[row] ?? '.'} # ${'. '.repeat(8)}${'R1'[row] ?? '.'}`,
    );
    expect(legalMoves(positionOf(rows.join('/'))).slice(-3)).toEqual(['a9', 'a10', 'a11']);
  });

  test.each([
    ['b1', 'wall', 'b1 is a wall'],
    ['c1', 'wall', 'the wall on b1 is in the way'],
    ['a3', 'occupied', 'the other piece is on a3'],
    ['a1', 'same-square', 'the piece is already on a1'],
    ['b2', 'not-in-line', 'b2 is not in the row or column of a1'],
    ['a5', 'off-board', 'a5 is not a square of this board'],
    ['e1', 'off-board', 'e1 is not a square of this board'],
    ['a0', 'off-board', 'a0 is not a square of this board'],
  ])('%s is refused: %s', (to, reason, message) => {
    expect(play(positionOf('B # . ./. . . ./R . . ./2 . . 1'), to)).toEqual({
      legal: false,
      reason,
      message,
    });
  });

  test('a piece passes over the other', () => {
    expect(play(positionOf('B . . ./. . . ./R . . ./2 . . 1'), 'a4')).toMatchObject({
      path: ['a2', 'a3', 'a4'],
      position: { pieces: { blue: 'a4', red: 'a3' }, scores: { blue: 2, red: 0 } },
    });
  });
});

describe('the path', () => {
  test('takes effect in order, and leaves the board', () => {
    const move = play(positionOf('B 5 1 -5 4/. . . . ./. . . . ./. 1 . . ./. . . . R'), 'e1');
    expect(move.events.map(({ square, points }) => `${square} ${points}`)).toEqual([
      'b1 5',
      'c1 1',
      'd1 -5',
      'e1 4',
    ]);
    expect(move.position.scores.blue).toBe(5);
    expect(move.position.grid[0].every(({ kind }) => kind === 'empty')).toBe(true);
  });

  test('a burn stops on the mine, keeps the score, and touches nothing beyond', () => {
    const position = positionOf(FIRST_STEPS, 'd1');
    expect(position).toMatchObject({ turn: null, pieces: { blue: 'c1' }, scores: { blue: -2 } });
    expect(position.result).toEqual({ winner: 'red', reason: 'burnt' });
    expect(cellAt(position.grid, 'd1')).toEqual({ kind: 'star', value: 4 });
  });

  test('exactly 0 burns', () => {
    expect(positionOf('B 5 -5 5/. . . ./. . . ./. . . R', 'd1').result).toEqual({
      winner: 'red',
      reason: 'burnt',
    });
  });

  test('a mine behind the last star still counts', () => {
    expect(positionOf('B 5 -5 ./. . . ./. . . ./. . . R', 'c1').result).toEqual({
      winner: 'red',
      reason: 'burnt',
    });
    expect(positionOf('B 5 2 -5/. . . ./. . . ./. . . R', 'd1').scores.blue).toBe(2);
  });
});

describe('the end', () => {
  test.each([
    ['B 3 . ./. . . ./. . . 2/. . . R', 'blue'],
    ['B 2 . ./. . . ./. . . 3/. . . R', 'red'],
    ['B 2 . ./. . . ./. . . 2/. . . R', null],
  ])('with no star left on %s, the winner is %s', (grid, winner) => {
    const position = positionOf(grid, 'b1 d3');
    expect(position.result).toEqual({ winner, reason: 'stars' });
    expect(legalMoves(position)).toEqual([]);
    expect(play(position, 'c1')).toMatchObject({ legal: false, reason: 'finished' });
  });

  test('a side that is shut in passes, from the very start', () => {
    const grid = 'B # . ./# . . ./. 1 . ./. . . R';
    expect(positionOf(grid)).toMatchObject({ turn: 'red', passed: 'blue', quietTurns: 1 });
    expect(positionOf(grid, 'd1')).toMatchObject({
      turn: 'red',
      passed: 'blue',
      quietTurns: 3,
      moveCount: 1,
    });
  });

  test('a side whose only moves burn does not pass', () => {
    expect(positionOf('B -5 . ./# . . ./. 1 . ./. . . R').turn).toBe('blue');
  });

  test('the twentieth quiet turn ends the game', () => {
    const nineteen = `${'b1 d3 a1 d4 '.repeat(4)} b1 d3 a1`;
    expect(turnsUntilStall(positionOf(OPEN, nineteen))).toBe(1);
    expect(positionOf(OPEN, `${nineteen} d4`).result).toEqual({ winner: null, reason: 'stall' });
  });

  test('passes count towards the stall', () => {
    const position = positionOf('B . . ./. 1 . ./. . . #/. . # R', 'd1 a1', 'stall-limit: 4');
    expect(position.result.reason).toBe('stall');
  });

  test('a star or a mine starts the count again, and the leader wins a stall', () => {
    const grid = 'B 5 5 -5/. . . ./1 . . ./. . . R';
    expect(positionOf(grid, 'c1 d3', 'stall-limit: 2').quietTurns).toBe(1);
    expect(positionOf(grid, 'c1 d3 d1', 'stall-limit: 2').quietTurns).toBe(0);
    expect(positionOf(grid, 'c1 d3 b1', 'stall-limit: 2').result).toEqual({
      winner: 'blue',
      reason: 'stall',
    });
  });

  test('with no stall limit, the 20,000th move ends the game', () => {
    const game = gameOf(OPEN, 'b1 d3 a1 d4 '.repeat(MAX_MOVES / 4), 'stall-limit: 0');
    expect(positionAfter(game, MAX_MOVES - 1).result).toBeNull();
    expect(positionAfter(game).result).toEqual({ winner: null, reason: 'stall' });
  });

  test.each([-1, 1.5, Number.NaN])('a stall limit of %d is refused', (limit) => {
    expect(() => startPosition(gameOf(OPEN).board, limit)).toThrow('whole number');
  });

  test('a board can stall before its first star', () => {
    expect(
      [2, 3, 0].map((limit) => stallsBeforeFirstStar(gameOf(OPEN, '', `stall-limit: ${limit}`))),
    ).toEqual([true, false, false]);
  });
});

describe('every game', () => {
  test('ends', () => {
    forAllGames((game) => {
      const things = game.board.grid.flat().filter(({ kind }) => kind === 'star' || kind === 'mine').length;
      expect(positionAfter(game).result).not.toBeNull();
      expect(game.moves.length).toBeLessThanOrEqual((things + 1) * game.stallLimit);
    });
  });

  test('conserves points', () => {
    const worth = ({ grid, scores }) =>
      grid
        .flat()
        .reduce((sum, cell) => sum + (cell.value ?? 0) - (cell.power ?? 0), scores.blue + scores.red);
    forAllGames((game) => {
      for (const move of game.moves) expect(worth(move.position)).toBe(worth(positionAfter(game, 0)));
    });
  });

  test('leaves earlier positions as they were', () => {
    forAllGames((game) => {
      const start = positionAfter(game, 0);
      const before = JSON.stringify(start);
      for (const move of previews(start)) expect(gainOf(move)).toBeLessThanOrEqual(pointsLeft(start.grid));
      expect(JSON.stringify(start)).toBe(before);
    });
  });
});

describe('move counts', () => {
  const count = (position, depth) =>
    depth === 0 ? 1 : previews(position).reduce((sum, move) => sum + count(move.position, depth - 1), 0);

  // Counted by a separate program, written from the rules alone.
  test.each([
    [FIRST_STEPS, [6, 23, 96, 420, 1814, 8421]],
    ['B # 2 . 5/. -5 . # ./3 R 4 -10 1/# . . . ./5 5 -5 # 2', [2, 13, 32, 107, 302, 1146]],
  ])('%j', (grid, counts) => {
    expect(counts.map((_, depth) => count(positionOf(grid), depth + 1))).toEqual(counts);
  });
});
