import { expect, test } from '@jest/globals';
import { generateBoard } from '../../../src/core/boards/generate.js';
import { hintFor } from '../../../src/core/computer/hint.js';
import { think } from '../../../src/core/computer/search/think.js';
import { Solver } from '../../../src/core/computer/solver/solver.js';
import { previews } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { MAX_MOVES, play, startPosition } from '../../../src/core/engine/rules.js';
import { positionOf } from '../../support/games.js';
import { CORNERED, perfectResult, wildPosition } from '../../support/perfect-play.js';

const perfectOutcome = (position, known) => ['red', 'draw', 'blue'][1 + perfectResult(position, known)];

// One solver serves every board, so that what it remembers is tested too. The tiny one has to forget.
const solver = new Solver(4);
const forgetful = new Solver(0.001);

test('every outcome and move agrees with exhaustive play', () => {
  const seen = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const known = new Map();
    const start = wildPosition(seed, 1 + (seed % 5));
    for (const position of [start, ...previews(start).map((move) => move.position)].reverse()) {
      const outcome = perfectOutcome(position, known);
      const moves = previews(position).map((move) => ({
        move: move.to,
        outcome: perfectOutcome(move.position, known),
      }));
      const solution = solver.solveMoves(position);
      expect({ seed, ...solution }).toMatchObject({ seed, outcome, moves });
      if (position.turn) expect(moves).toContainEqual({ move: solution.move, outcome });
      expect([seed, forgetful.prove(position).outcome]).toEqual([seed, outcome]);
      seen.add(outcome).add(position.passed && 'pass');
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['blue', 'red', 'draw', 'pass']));
});

test('what it remembers holds at another distance from the stall, and with the points shared otherwise', () => {
  for (let seed = 0; seed < 10; seed++) {
    const known = new Map();
    for (const blue of [4, 5, 2, 7, 3]) {
      for (const quietTurns of [3, 5, 0, 4, 1]) {
        const position = { ...wildPosition(seed, 6), quietTurns, scores: { blue, red: 8 - blue } };
        expect([seed, solver.prove(position).outcome]).toEqual([seed, perfectOutcome(position, known)]);
      }
    }
  }
});

test('a lead that cannot be caught is no win for a piece that will be forced onto a mine', () => {
  expect(solver.solve(positionAfter(CORNERED)).outcome).toBe('red');
  // Here neither side dares take the star.
  const standOff = positionOf('# R 5 -20/# . # 1/# B # #/# . # #', '', 'stall-limit: 4');
  expect([solver.solve(standOff).outcome, perfectOutcome(standOff)]).toEqual(['draw', 'draw']);
});

test('the last move that a game may have counts, with or without a stall limit', () => {
  for (let seed = 0; seed < 40; seed++) {
    for (const left of [5, 2, 3]) {
      const position = { ...wildPosition(seed, seed % 2 ? 0 : 20), moveCount: MAX_MOVES - left };
      expect([seed, solver.prove(position).outcome]).toEqual([seed, perfectOutcome(position)]);
    }
  }
});

test('with no stall limit, following the solver wins without going round in circles', () => {
  let position = positionOf('R . . . ./# # # # ./. . 1 # ./. # # # B/. . . . .', '', 'stall-limit: 0');
  for (let moves = 0; position.turn; moves++) {
    expect(moves).toBeLessThan(8);
    const { outcome, move } = new Solver(1).solve(position, { nodes: 200_000 });
    expect(outcome).toBe('blue');
    position = play(position, move).position;
  }
  expect(position.result).toEqual({ winner: 'blue', reason: 'stars' });
});

test('a wait with no end is left unproved', () => {
  const walledIn = 'B . -20 1/. . # #/. . . ./. . . R';
  expect(solver.solve(positionOf(walledIn)).outcome).toBe('draw');
  expect(solver.solve(positionOf(walledIn, '', 'stall-limit: 0'))).toMatchObject({
    outcome: null,
    move: null,
  });
});

test('a large board ends at the limit, or when cancelled', () => {
  const position = startPosition(generateBoard(26, '1'));
  const { outcome, nodes } = solver.solve(position, { nodes: 10_000 });
  expect([outcome, nodes < 15_000]).toEqual([null, true]);
  let reported = 0;
  const limits = { progress: (count) => (reported = count), cancelled: () => reported > 5000 };
  expect(solver.solve(position, limits).nodes).toBeLessThan(10_000);
});

test('a second question about a game costs less', () => {
  const position = startPosition(generateBoard(6, '1'));
  const first = solver.prove(position);
  expect(solver.prove(play(position, first.move).position).nodes).toBeLessThan(first.nodes / 10);
});

test('a hint is proved where the search alone could only estimate', () => {
  const position = startPosition(generateBoard(6, '1'));
  const limits = { nodes: 200_000 };
  expect(think(position, { nodes: 60_000 }).outlook.proved).toBe(false);
  expect(hintFor(position, limits).outlook.proved).toBe(true);
});
