import {
  BLOCKING,
  type Board,
  type BySide,
  type Cell,
  cellAt,
  distancesFrom,
  type Grid,
  MINE_POWERS,
  SIDES,
  STAR_VALUES,
  sizeProblem,
  squaresHolding,
} from './board.js';
import { UNREACHABLE } from './distance.js';
import { isOnBoard, type Square, squareOfIndex } from './square.js';

/** What may become a board: anything can be missing or wrong. */
export interface UncheckedBoard {
  readonly grid: Grid;
  readonly starts: Partial<BySide<Square>>;
}

export interface Problem {
  readonly message: string;
  /** Absent if the problem lies on no one square. */
  readonly square?: Square;
}

/** The one check of a board. It gives the board, or every reason why it cannot be played. */
export function createBoard(unchecked: UncheckedBoard): { board?: Board; problems: readonly Problem[] } {
  const { grid, starts } = unchecked;
  const shape = grid.some((row) => row.length !== grid.length)
    ? 'the grid is not square'
    : sizeProblem(grid.length);
  if (shape) return { problems: [{ message: shape }] };
  const problems = [...pieceProblems(unchecked), ...cellProblems(grid), ...starProblems(unchecked)];
  return problems.length > 0 ? { problems } : { board: { grid, starts } as Board, problems };
}

function pieceProblems({ grid, starts }: UncheckedBoard): Problem[] {
  const problems = SIDES.flatMap((side): Problem[] => {
    const square = starts[side];
    if (square === undefined) return [{ message: `the ${side} piece is missing` }];
    if (!isOnBoard(square, grid.length)) return [{ message: `the ${side} piece is off the board` }];
    const { kind } = cellAt(grid, square);
    return kind === 'empty'
      ? []
      : [{ square, message: `the ${side} piece stands on the ${kind} on ${square}` }];
  });
  const square = starts.blue;
  if (square && square === starts.red) problems.push({ square, message: `both pieces are on ${square}` });
  return problems;
}

function cellProblems(grid: Grid): Problem[] {
  return grid.flat().flatMap((cell, index) => {
    if (isKnown(cell)) return [];
    const square = squareOfIndex(index, grid.length);
    const known = `a star worth ${STAR_VALUES.join(', ')}, a mine of ${MINE_POWERS.join(', ')}, a wall or nothing`;
    return [{ square, message: `${square} must hold ${known}` }];
  });
}

function isKnown(cell: Cell): boolean {
  switch (cell.kind) {
    case 'star':
      return STAR_VALUES.includes(cell.value);
    case 'mine':
      return MINE_POWERS.includes(cell.power);
    case 'empty':
    case 'wall':
      return true;
  }
}

function starProblems({ grid, starts }: UncheckedBoard): Problem[] {
  const stars = squaresHolding(grid, 'star');
  if (stars.length === 0) return [{ message: 'the board has no star' }];
  const placed = SIDES.flatMap((side) => starts[side] ?? []).filter((square) =>
    isOnBoard(square, grid.length),
  );
  // A piece still to be placed could reach any star.
  if (placed.length < SIDES.length) return [];
  const reaches = placed.map((start) => distancesFrom(grid, start, BLOCKING));
  return stars
    .filter((star) => reaches.every((movesTo) => movesTo(star) === UNREACHABLE))
    .map((square) => ({ square, message: `the star on ${square} is walled off from both pieces` }));
}
