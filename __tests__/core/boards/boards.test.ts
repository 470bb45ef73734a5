import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { BUILT_IN_NAMES, builtInBoard } from '../../../src/core/boards/built-in.js';
import { blueAdvantage, POINT } from '../../../src/core/boards/fairness.js';
import { fairnessDepth, generateBoard } from '../../../src/core/boards/generate.js';
import { distancesFrom, squaresHolding } from '../../../src/core/engine/board.js';
import { UNREACHABLE } from '../../../src/core/engine/distance.js';
import { gainOf, previews, stallsBeforeFirstStar } from '../../../src/core/engine/game.js';
import { startPosition } from '../../../src/core/engine/rules.js';
import { squareAt } from '../../../src/core/engine/square.js';
import { writeCells } from '../../../src/core/notation/cells.js';

// A promise to players: if one of these changes, mend the generator, never the fixture.
const PINNED = JSON.parse(fs.readFileSync('__tests__/fixtures/pinned-boards.json', 'utf8'));
const SIZES = Array.from({ length: 23 }, (_, index) => index + 4);

const digestOf = ({ grid, starts }) =>
  createHash('sha256').update(writeCells(grid, starts).flat().join(' ')).digest('hex').slice(0, 12);

test.each(SIZES)(
  'boards of size %d are playable, and the ones that their seeds have always given',
  (size) => {
    for (const [seed, digest] of Object.entries(PINNED[size])) {
      const board = generateBoard(size, seed);
      const { grid, starts } = board;
      expect(digestOf(board)).toBe(digest);
      expect(starts).toEqual({ blue: 'a1', red: squareAt(size - 1, size - 1) });
      for (const kind of ['star', 'wall', 'mine']) expect(squaresHolding(grid, kind)).not.toEqual([]);
      const movesTo = distancesFrom(grid, 'a1', ['wall', 'mine']);
      expect([starts.red, ...squaresHolding(grid, 'star')].map(movesTo)).not.toContain(UNREACHABLE);
      expect(Math.max(...previews(startPosition(board)).map(gainOf))).toBe(0);
    }
  },
);

test('a seed is text: trimmed, composed and in lower case', () => {
  expect(generateBoard(5, ' CAFE\u0301 ')).toEqual(generateBoard(5, 'café'));
  expect(generateBoard(5, '007')).not.toEqual(generateBoard(5, '7'));
});

test.each([3, 27, 8.5])('size %d is refused', (size) => {
  expect(() => generateBoard(size, 'x')).toThrow('the size must be from 4 to 26');
});

test.each(BUILT_IN_NAMES)('%s is within a point of even', (name) => {
  const game = builtInBoard(name);
  expect(Math.abs(blueAdvantage(game.board, fairnessDepth(game.board.grid.length)))).toBeLessThanOrEqual(
    POINT,
  );
  expect(stallsBeforeFirstStar(game)).toBe(false);
});
