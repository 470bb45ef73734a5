import {
  BLOCKING,
  type Board,
  type BySide,
  distancesFrom,
  type Grid,
  SIDES,
  squaresHolding,
} from './board.js';
import { UNREACHABLE } from './distance.js';
import type { Square } from './square.js';

/** A square of known cells, of an allowed size, with any piece on an empty one. It need not be playable. */
export interface UncheckedBoard {
  readonly grid: Grid;
  readonly starts: Partial<BySide<Square>>;
}

export interface Problem {
  readonly message: string;
  /** Absent if the problem lies on no one square. */
  readonly square?: Square;
}

/** Gives the board, or every reason why it cannot be played. */
export function createBoard(unchecked: UncheckedBoard): { board?: Board; problems: readonly Problem[] } {
  const { grid, starts } = unchecked;
  const problems = [...pieceProblems(unchecked), ...starProblems(unchecked)];
  return problems.length > 0 ? { problems } : { board: { grid, starts } as Board, problems };
}

function pieceProblems({ starts }: UncheckedBoard): Problem[] {
  const missing = SIDES.filter((side) => !starts[side]);
  const problems = missing.map((side): Problem => ({ message: `the ${side} piece is missing` }));
  const square = starts.blue;
  if (square && square === starts.red) problems.push({ square, message: `both pieces are on ${square}` });
  return problems;
}

function starProblems({ grid, starts }: UncheckedBoard): Problem[] {
  const stars = squaresHolding(grid, 'star');
  if (stars.length === 0) return [{ message: 'the board has no star' }];
  const placed = SIDES.flatMap((side) => starts[side] ?? []);
  // A piece still to be placed could reach any star.
  if (placed.length < SIDES.length) return [];
  const reaches = placed.map((start) => distancesFrom(grid, start, BLOCKING));
  return stars
    .filter((star) => reaches.every((movesTo) => movesTo(star) === UNREACHABLE))
    .map((square) => ({ square, message: `the star on ${square} is walled off from both pieces` }));
}
