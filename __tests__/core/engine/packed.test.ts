import { expect, test } from '@jest/globals';
import { BRUSHES } from '../../../src/core/boards/painting.js';
import { KINDS, otherSide, pointsLeft, pointsOf } from '../../../src/core/engine/board.js';
import { burns, gainOf, previews } from '../../../src/core/engine/game.js';
import { MAX_CHOICES, MAX_PLY, PackedPosition } from '../../../src/core/engine/packed.js';
import { positionAfter } from '../../../src/core/engine/record.js';
import { indexOf } from '../../../src/core/engine/square.js';
import { writeCells } from '../../../src/core/notation/cells.js';
import { forAllGames } from '../../support/all-games.js';

const EVERY_CELL = BRUSHES.filter((brush) => typeof brush !== 'string');
/** More floor and walls make for longer games, and for passes. */
const CELLS = [...writeCells([EVERY_CELL], {})[0], ...'.....##'];

function listed(packed) {
  const targets = new Int16Array(MAX_CHOICES);
  const gains = new Int32Array(MAX_CHOICES);
  const end = packed.listMoves(targets, gains, 0);
  return Array.from(targets.slice(0, end), (to, each) => `${to} ${gains[each]}`).sort();
}

const stateOf = (packed) => ({
  points: [...packed.points],
  stars: [...packed.stars.slice(0, packed.starCount)].sort((a, b) => a - b),
  numbers: [
    packed.mover,
    packed.waiter,
    packed.moverScore,
    packed.waiterScore,
    packed.quietTurns,
    packed.movesLeft,
    packed.pointsLeft,
    packed.gridLow,
    packed.gridHigh,
  ],
});

test('a packed position plays by the rules, and takes its moves back', () => {
  let passes = 0;
  const kindsMet = new Set();
  forAllGames(
    (game) => {
      const size = game.board.grid.length;
      let position = positionAfter(game, 0);
      if (!position.turn) return;
      for (const { kind } of position.grid.flat()) kindsMet.add(kind);
      const packed = new PackedPosition(position, position.turn);
      const start = stateOf(packed);
      for (const move of game.moves.slice(0, MAX_PLY / 2)) {
        const safe = previews(position).filter((each) => !burns(each));
        expect(listed(packed)).toEqual(
          safe.map((each) => `${indexOf(each.to, size)} ${gainOf(each)}`).sort(),
        );
        const rich = previews({ ...position, scores: { blue: 1000, red: 1000 } });
        expect(packed.bestGain(packed.mover)).toBe(Math.max(0, ...rich.map(gainOf)));
        if (packed.canWaitOn(packed.mover)) expect(safe.length).toBeGreaterThan(0);
        if (burns(move)) break;

        packed.make(indexOf(move.to, size));
        position = move.position;
        if (position.passed) {
          passes++;
          expect(listed(packed)).toEqual([`${packed.mover} 0`]);
          packed.make(packed.mover);
        }
        const side = position.passed ? move.side : otherSide(move.side);
        expect(stateOf(packed)).toEqual(stateOf(new PackedPosition(position, side)));
        expect([...packed.points]).toEqual(position.grid.flat().map(pointsOf));
        expect(packed.pointsLeft).toBe(pointsLeft(position.grid));
        expect(packed.over).toBe(position.result !== null);
      }
      while (packed.ply > 0) packed.unmake();
      expect(stateOf(packed)).toEqual(start);
    },
    400,
    CELLS,
  );
  expect(passes).toBeGreaterThan(0);
  expect(kindsMet).toEqual(new Set(KINDS));
});
