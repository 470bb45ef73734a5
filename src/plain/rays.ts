import type { Square } from '../core/engine/square.js';
import { columnOf, rowOf, squareAt } from '../core/engine/square.js';

export interface Ray {
  readonly direction: string;
  /** The nearest first, as far as the board's edge. */
  readonly squares: readonly Square[];
}

const DIRECTIONS = { Right: [1, 0], Down: [0, 1], Left: [-1, 0], Up: [0, -1] };

/** The four lines from a square, less any that an edge leaves empty. */
export function raysFrom(from: Square, size: number): Ray[] {
  return Object.entries(DIRECTIONS)
    .map(([direction, [across, down]]) => ({
      direction,
      squares: Array.from({ length: size }, (_, at) => [
        columnOf(from) + (at + 1) * across,
        rowOf(from) + (at + 1) * down,
      ])
        .filter((place) => place.every((each) => each >= 0 && each < size))
        .map(([column, row]) => squareAt(column, row)),
    }))
    .filter(({ squares }) => squares.length > 0);
}
