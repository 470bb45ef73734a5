import { columnOf, pathBetween, rowOf, type Square, squareAt } from '../core/engine/square.js';

export interface Ray {
  readonly direction: string;
  /** The nearest first, as far as the board's edge. */
  readonly squares: readonly Square[];
}

/** The four lines from a square, less any that an edge leaves empty. */
export function raysFrom(from: Square, size: number): Ray[] {
  const [column, row] = [columnOf(from), rowOf(from)];
  const edges = {
    Right: squareAt(size - 1, row),
    Down: squareAt(column, size - 1),
    Left: squareAt(0, row),
    Up: squareAt(column, 0),
  };
  return Object.entries(edges)
    .map(([direction, edge]) => ({ direction, squares: pathBetween(from, edge) ?? [] }))
    .filter(({ squares }) => squares.length > 0);
}
