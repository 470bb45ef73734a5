// The changes that the editor makes to a board. None refuses: what is wrong is for `createBoard` to say.
import {
  type Cell,
  cellWorth,
  EMPTY,
  MINE_POWERS,
  otherSide,
  SIDES,
  type Side,
  STAR_VALUES,
  squaresHolding,
  WALL,
  withCell,
} from '../engine/board.js';
import type { UncheckedBoard } from '../engine/create-board.js';
import { columnOf, isOnBoard, rowOf, type Square, squareAt } from '../engine/square.js';

/** Something to put on a square. */
export type Brush = Cell | Side;

export const BRUSHES: readonly Brush[] = [
  ...STAR_VALUES.map((value) => cellWorth(value)),
  ...MINE_POWERS.map((power) => cellWorth(-power)),
  WALL,
  ...SIDES,
  EMPTY,
];

/** A square holds one thing, so whatever was there goes, even a piece. */
export function painted({ grid, starts }: UncheckedBoard, square: Square, brush: Brush): UncheckedBoard {
  const others = Object.fromEntries(Object.entries(starts).filter(([, start]) => start !== square));
  if (typeof brush === 'string')
    return { grid: withCell(grid, square, EMPTY), starts: { ...others, [brush]: square } };
  return { grid: withCell(grid, square, brush), starts: others };
}

/** The squares on the straight line after `from`, up to and including `to`, each touching the last. */
export function squaresBetween(from: Square, to: Square): Square[] {
  const across = columnOf(to) - columnOf(from);
  const down = rowOf(to) - rowOf(from);
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  return Array.from({ length: steps }, (_, index) => {
    const part = (index + 1) / steps;
    return squareAt(columnOf(from) + Math.round(across * part), rowOf(from) + Math.round(down * part));
  });
}

/** The next stronger mine than the cell's. The weakest follows the strongest, and any other cell. */
export function nextMine(cell: Cell): Cell {
  const index = cell.kind === 'mine' ? MINE_POWERS.indexOf(cell.power) + 1 : 0;
  return cellWorth(-MINE_POWERS[index % MINE_POWERS.length]);
}

/**
 * Grows or is cut at the right and the bottom. A piece in the far corner keeps to it, and one that is cut off
 * comes back onto the board. Either takes the nearest empty square, and so erases nothing.
 */
export function resized({ grid, starts }: UncheckedBoard, size: number): UncheckedBoard {
  const cornerOf = (length: number): Square => squareAt(length - 1, length - 1);
  const cells = Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => grid[row]?.[column] ?? EMPTY),
  );
  const moved = { ...starts };
  for (const side of SIDES) {
    const square = starts[side];
    const wanted = square === cornerOf(grid.length) ? cornerOf(size) : square;
    if (!wanted || (wanted === square && isOnBoard(square, size))) continue;
    const distance = (to: Square): number =>
      Math.hypot(columnOf(to) - columnOf(wanted), rowOf(to) - rowOf(wanted));
    const free = squaresHolding(cells, 'empty').filter((each) => each !== moved[otherSide(side)]);
    moved[side] = free.sort((a, b) => distance(a) - distance(b)).at(0);
  }
  return { grid: cells, starts: moved };
}

export interface CutOff {
  /** None of them is empty. */
  readonly cells: readonly Cell[];
  /** Those for which no square was free. */
  readonly pieces: readonly Side[];
}

/** What a board lost by being resized. */
export function cutOff(before: UncheckedBoard, after: UncheckedBoard): CutOff {
  const size = after.grid.length;
  const outside = before.grid.flatMap((cells, row) => (row < size ? cells.slice(size) : cells));
  return {
    cells: outside.filter(({ kind }) => kind !== 'empty'),
    pieces: SIDES.filter((side) => before.starts[side] && !after.starts[side]),
  };
}
