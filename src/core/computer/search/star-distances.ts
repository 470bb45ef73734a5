import { AVOIDED, blockedBy, type Grid } from '../../engine/board.js';
import { movesFrom } from '../../engine/distance.js';
import type { PackedPosition } from '../../engine/packed.js';

/** At `square * area + star`: the moves between them around the grid's walls and mines, `far` at most. */
export function starDistances({ points, stars, size }: PackedPosition, grid: Grid, far: number): Uint8Array {
  const area = points.length;
  const blocked = blockedBy(grid.flat(), AVOIDED);
  const distances = new Uint8Array(area * area);
  for (const star of stars) {
    const moves = movesFrom(star, size, blocked);
    for (let at = 0; at < area; at++) distances[at * area + star] = Math.min(moves[at], far);
  }
  return distances;
}
