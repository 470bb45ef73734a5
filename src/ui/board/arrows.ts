// Which parts of a scene's arrows lie on a square, at any size.

import { cellAt, SIDES } from '../../core/engine/board.js';
import { columnOf, pathBetween, rowOf, type Square } from '../../core/engine/square.js';
import type { Arrow, Scene } from './scene.js';

export interface ArrowPart {
  readonly kind: Arrow['kind'];
  readonly part: 'tail' | 'shaft' | 'head';
  readonly isVertical: boolean;
  /** 1 if it points right or down, and -1 if left or up. */
  readonly sign: number;
  /** Whether another arrow runs the same way along the same squares. */
  readonly isShared: boolean;
  /** Whether it meets a star, a mine or a piece, which would hide much of an arrow through their middle. */
  readonly meetsFigure: boolean;
}

/** An arrow that leaves the middle of its squares goes to this side: -1 is left or up. */
export const ARROW_SIDES = { played: -1, better: 1 } as const;

/** The longest arrow is first, so that a shorter one is drawn over it. */
export function arrowPartsOn(scene: Scene, square: Square): ArrowPart[] {
  const { arrows = [], grid, pieces } = scene;
  const holdsFigure = (each: Square): boolean =>
    cellAt(grid, each).kind !== 'empty' || SIDES.some((side) => pieces[side] === each);
  return arrows
    .filter((arrow) => covers(arrow, square))
    .sort((a, b) => pathOf(b).length - pathOf(a).length)
    .map((arrow) => {
      const { kind, from, to } = arrow;
      const path = pathOf(arrow);
      const [right, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
      return {
        kind,
        part: square === to ? 'head' : square === from ? 'tail' : 'shaft',
        isVertical: right === 0,
        sign: Math.sign(right + down),
        isShared: arrows.some((other) => other !== arrow && covers(other, path[0])),
        meetsFigure: path.some(holdsFigure),
      };
    });
}

function covers(arrow: Arrow, square: Square): boolean {
  return square === arrow.from || pathOf(arrow).includes(square);
}

function pathOf({ from, to }: Arrow): Square[] {
  return pathBetween(from, to) ?? [];
}
