import { expect, test } from '@jest/globals';
import { generateBoard } from '../../../src/core/boards/generate.js';
import { Margins } from '../../../src/core/computer/solver/margins.js';
import { Solver } from '../../../src/core/computer/solver/solver.js';
import { previews } from '../../../src/core/engine/game.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { startPosition } from '../../../src/core/engine/rules.js';
import { positionOf } from '../../support/games.js';
import { CORNERED, perfectMargin, wildPosition } from '../../support/perfect-play.js';

// One solver serves every board, so that what it remembers is tested too. The tiny one has to forget.
const margins = new Margins(new Solver(4));
const forgetful = new Margins(new Solver(0.001));

test('every margin agrees with plain minimax, from any guess and for either side', () => {
  const seen = new Set();
  for (let seed = 0; seed < 25; seed++) {
    const known = new Map();
    const start = wildPosition(seed, 1 + (seed % 5));
    for (const position of [start, ...previews(start).map((move) => move.position)]) {
      const margin = perfectMargin(position, known);
      const guess = [undefined, -Infinity, 7, 0, Infinity][seed % 5];
      expect([seed, margins.of(position, 'blue', guess)]).toEqual([seed, margin]);
      expect([seed, forgetful.of(position, 'red')]).toEqual([seed, 0 - margin]);
      for (const lead of [-Infinity, -4, 0, 1, margin, margin + 1, 300, Infinity]) {
        expect([seed, lead, margins.reaches(position, 'blue', lead)]).toEqual([seed, lead, margin >= lead]);
        expect([seed, lead, margins.reaches(position, 'red', lead)]).toEqual([seed, lead, -margin >= lead]);
      }
      if (position.turn) seen.add(margin);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining([Infinity, -Infinity, 0, 1, -1]));
});

test('what it remembers holds at another distance from the stall, and with the points shared otherwise', () => {
  for (let seed = 0; seed < 10; seed++) {
    const known = new Map();
    for (const blue of [4, 5, 2, 7]) {
      for (const quietTurns of [3, 5, 0, 4, 1]) {
        const position = { ...wildPosition(seed, 6), quietTurns, scores: { blue, red: 8 - blue } };
        expect([seed, margins.of(position, 'blue')]).toEqual([seed, perfectMargin(position, known)]);
      }
    }
  }
});

test('a line of perfect play ends the game on the margin', () => {
  for (let seed = 0; seed < 40; seed++) {
    const start = wildPosition(seed, 2 + (seed % 4));
    const end = margins.line(start).at(-1)?.position ?? start;
    expect([seed, end.turn, perfectMargin(end)]).toEqual([seed, null, perfectMargin(start)]);
  }
});

test.each(['stall-limit: 20', 'stall-limit: 0'])('a line does not dawdle, with %s', (rule) => {
  const start = positionOf('R . . . ./# # # # ./. . 1 # ./. # # # B/. . . . .', '', rule);
  const blues = margins.line(start).filter(({ side }) => side === 'blue');
  expect(blues.map(({ to }) => to)).toEqual(['e5', 'a5', 'a3', 'c3']);
});

test('a forced burn is beyond any lead', () => {
  expect(margins.of(positionAfter(CORNERED), 'red')).toBe(Infinity);
});

test('what is not proved is null', () => {
  const standOff = positionOf('B . -20 1/. . # #/. . . ./. . . R', '', 'stall-limit: 0');
  expect(margins.of(standOff, 'blue')).toBeNull();
  const large = startPosition(generateBoard(26, '1'));
  const brief = new Margins(new Solver(1), { nodes: 10_000 });
  expect([brief.of(large, 'red'), brief.bestMove(large), brief.line(large)]).toEqual([null, null, []]);
  expect(brief.spent).toBeLessThan(15_000);
});
