import { expect, test } from '@jest/globals';
import { cellWorth, EMPTY, WALL } from '../../../src/core/engine/board.js';
import { createBoard } from '../../../src/core/engine/create-board.js';

const gridOf = (text) =>
  text
    .split('/')
    .map((row) => row.split(' ').map((cell) => ({ '.': EMPTY, '#': WALL })[cell] ?? cellWorth(Number(cell))));
const CORNERS = { blue: 'a1', red: 'd4' };

test('a sound draft becomes a board', () => {
  const draft = { grid: gridOf('. 1 . ./. . . ./. . -5 ./. . . .'), starts: CORNERS };
  expect(createBoard(draft)).toEqual({ board: draft, problems: [] });
});

test.each([
  ['. 1 . ./. . . ./. . . ./. . . .', { blue: 'a1', red: 'a1' }, ['a1 both pieces']],
  ['. . # 1/. . . #/# . . ./2 # . .', CORNERS, ['d1 walled off', 'a4 walled off']],
  ['. . . ./. . . ./. . . ./. . . .', { red: 'd1' }, ['- blue piece is missing', '- no star']],
])('every problem of %s is listed, on its square', (grid, starts, expected) => {
  const { board, problems } = createBoard({ grid: gridOf(grid), starts });
  expect(board).toBeUndefined();
  expect(problems.map(({ square = '-', message }) => `${square} ${message}`)).toEqual(
    expected.map((words) => expect.stringMatching(`^${words.replace(' ', ' .*')}`)),
  );
});
