import type { Board } from '../engine/board.js';
import { MAX_CHOICES, PackedPosition, pickBest } from '../engine/packed.js';
import { startPosition } from '../engine/rules.js';

// Frozen, and kept apart from the opponent's search so that tuning that cannot change a seed's board.
// The result is the exact minimax value at a fixed depth: move order affects its speed and nothing else.

/** This search's units to one point. */
export const POINT = 32;
/** By how much the search overrates Blue, as measured by self-play on the boards that it chose. */
const OVERRATING = 8;
const ENDED = 100 * POINT;
const UNBOUNDED = 1 << 24;

/**
 * What moving first is worth to Blue: the mean of the values at `depth` and one turn deeper, since either
 * alone favours the side that moves last in it. Exact only if it is nearer 0 than `within`.
 */
export function blueAdvantage(board: Board, depth: number, within: number = ENDED * 100): number {
  const search = new FixedDepthSearch(new PackedPosition(startPosition(board, 0), 'blue'), depth + 1);
  const first = search.search(depth, -UNBOUNDED, UNBOUNDED) - 2 * OVERRATING;
  return (first + search.search(depth + 1, -2 * within - first, 2 * within - first)) / 2;
}

class FixedDepthSearch {
  private readonly targets: Int16Array;
  private readonly priorities: Int32Array;
  /** How often each side's move to each square has been its best. */
  private readonly merits: Int32Array;

  constructor(
    private readonly position: PackedPosition,
    maxDepth: number,
  ) {
    this.targets = new Int16Array(maxDepth * MAX_CHOICES);
    this.priorities = new Int32Array(maxDepth * MAX_CHOICES);
    this.merits = new Int32Array(2 * position.points.length);
  }

  search(depth: number, alpha: number, beta: number): number {
    const { position, targets, priorities, merits } = this;
    if (position.over) return position.lead * POINT + Math.sign(position.lead) * ENDED;
    if (depth === 0) return evaluate(position);
    const side = position.ply & 1;
    const first = position.ply * MAX_CHOICES;
    const end = position.listMoves(targets, priorities, first);
    if (end === first) return -2 * ENDED;
    for (let each = first; each < end; each++) {
      const to = targets[each];
      priorities[each] = priorities[each] * 32 + position.bestGain(to) * 16 + merits[to * 2 + side];
    }
    let best = -UNBOUNDED;
    let bestSlot = 0;
    for (let each = first; each < end && best < beta; each++) {
      const to = pickBest(targets, priorities, each, end);
      position.make(to);
      const value = 0 - this.search(depth - 1, 0 - beta, 0 - Math.max(alpha, best));
      position.unmake();
      if (value <= best) continue;
      best = value;
      bestSlot = to * 2 + side;
    }
    if (best > alpha) merits[bestSlot] = Math.min(63, merits[bestSlot] + depth);
    return best;
  }
}

/** The lead, and a share of each side's best capture. */
function evaluate(position: PackedPosition): number {
  return (
    POINT * position.lead + 20 * position.bestGain(position.mover) - 16 * position.bestGain(position.waiter)
  );
}
