import { describe, expect, jest, test } from '@jest/globals';
import { generateBoard } from '../../../src/core/boards/generate.js';
import { advise } from '../../../src/core/computer/levels.js';
import { think } from '../../../src/core/computer/search/think.js';
import { HARD } from '../../../src/core/engine/levels.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { legalMoves, play, startPosition } from '../../../src/core/engine/rules.js';
import { positionOf, wildGame } from '../../support/games.js';
import { CORNERED, perfectResult } from '../../support/perfect-play.js';

const LIMITS = { nodes: 200_000 };

test('no level calls a won position a draw', () => {
  const position = positionOf('. . 2 5/4 -10 . ./. 1 5 R/5 . . B', 'b4', 'stall-limit: 2');
  expect(perfectResult(position)).toBe(-1);
  for (const level of [3, 6, 7]) {
    expect(advise(position, level, LIMITS).outlook.result ?? 'win').toBe('win');
  }
});

test('a lead that cannot be caught is no win for a piece that will be forced onto a mine', () => {
  const position = positionAfter(CORNERED);
  expect(perfectResult(position)).toBe(-1);
  expect(think(position, LIMITS).outlook).toEqual({ proved: true, result: 'loss' });
});

test('the search agrees with exhaustive play', () => {
  const seen = new Set();
  const cells = [...'.......#####', '2', '3', '5', '-5'];
  for (let seed = 0; seed < 60; seed++) {
    const position = positionAfter(wildGame(seed, 4, 2 + (seed % 5), cells));
    const known = new Map();
    const value = perfectResult(position, known);
    const result = ['loss', 'draw', 'win'][1 + (position.turn === 'blue' ? value : -value)];
    const advice = think(position, { nodes: 2_000_000 });
    expect([seed, advice.outlook]).toEqual([seed, { proved: true, result }]);
    expect([seed, perfectResult(play(position, advice.move).position, known)]).toEqual([seed, value]);
    seen.add(result);
  }
  expect(seen.size).toBe(3);
});

describe('with one right answer, hard', () => {
  test.each([
    ['crosses a mine that pays', 'B 5 1 -5 5/# # # # 5/. . . . ./5 # # # #/R # . . .', '', '', 'e1'],
    ['stops short of a mine behind the last star', 'B 5 -5 ./. . . ./. . . ./. . . R', '', '', 'b1'],
    ['takes the star that both can reach first', 'B . . 4/3 # # ./# # # ./# # # R', '', '', 'd1'],
    ['ends the game at once when it can', 'B . 1 1/. . . ./. # # #/. # R .', '', '', 'd1'],
    [
      'lets the stall rule end a game that it leads',
      'B 3 . #/# # # #/5 . # ./# . . R',
      'b1 b4',
      'stall-limit: 2',
      /a1|c1/,
    ],
  ])('%s', (_, grid, moves, keys, best) => {
    expect(advise(positionOf(grid, moves, keys), HARD, LIMITS).move).toMatch(best);
  });

  test('walks the shortest way to a far star', () => {
    let position = positionOf('B . . . ./# # # # ./1 . . # ./# # . . ./R # # # #');
    let moves = 0;
    for (; position.turn; moves++) position = play(position, advise(position, HARD, LIMITS).move).position;
    expect([moves, position.result]).toEqual([5, { winner: 'blue', reason: 'stars' }]);
  });
});

test('the search for the result does not take the last star into a loss', () => {
  // Red is shut in with its points, and could still slip onto the mine.
  const position = positionOf('B . . 1/. . . ./# # # #/# -20 5 R', 'b1 c4 a1 d4 b1 c4');
  expect(play(position, 'd1').position.result.winner).toBe('red');
  expect(think(position, LIMITS).move).not.toBe('d1');
});

test('a proved result is answered without using up the limit', () => {
  const advice = think(positionOf('B . . 4/3 # # ./# # # ./# # # R'), { milliseconds: 600_000 });
  expect(advice.outlook).toEqual({ proved: true, result: 'win' });
  expect(advice.nodes).toBeLessThan(5000);
});

test('on 26x26 the search stops at the first look at the clock past its time', () => {
  const position = startPosition(generateBoard(26, '1'));
  let now = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => now++);
  const advice = think(position, { milliseconds: 50 });
  clock.mockRestore();
  expect(legalMoves(position)).toContain(advice.move);
  expect(now).toBeLessThan(55);
  expect(advice.nodes).toBeLessThan(55 * 512);
});

test('the node count pins the search', () => {
  const { move, nodes } = think(startPosition(generateBoard(8, '4821')), { depth: 8 });
  expect({ move, nodes }).toEqual({ move: 'b1', nodes: 4770 });
});
