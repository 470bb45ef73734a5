import type { Board } from '../engine/board.js';
import { MAX_CHOICES, PackedPosition, pickBest } from '../engine/packed.js';
import { startPosition } from '../engine/rules.js';

// Frozen, and kept apart from the opponent's search so that tuning that cannot change a seed's board.
// The result is the exact minimax value at a fixed depth: move order affects its speed and nothing else.

/** The judge's units to one point. */
export const POINT = 32;
const ENDED = 100 * POINT;
const UNBOUNDED = 1 << 24;

/**
 * What moving first is worth to Blue: the mean of the values at `depth` and one turn deeper, since either
 * alone favours the side that moves last in it.
 */
export function blueAdvantage(board: Board, depth: number): number {
  const start = startPosition(board, 0);
  const position = new PackedPosition(start, 'blue');
  const targets = new Int16Array((depth + 1) * MAX_CHOICES);
  const priorities = new Int32Array(targets.length);
  const refutations = new Int32Array(2 * position.points.length);
  return (
    (search(position, targets, priorities, refutations, depth, -UNBOUNDED, UNBOUNDED) +
      search(position, targets, priorities, refutations, depth + 1, -UNBOUNDED, UNBOUNDED)) >>
    1
  );
}

function search(
  position: PackedPosition,
  targets: Int16Array,
  priorities: Int32Array,
  refutations: Int32Array,
  depth: number,
  alpha: number,
  beta: number,
): number {
  if (position.over) return position.lead * POINT + Math.sign(position.lead) * ENDED;
  if (depth === 0) return evaluate(position);
  const side = position.ply & 1;
  const first = position.ply * MAX_CHOICES;
  const end = position.listMoves(targets, priorities, first);
  if (end === first) return -2 * ENDED;
  for (let each = first; each < end; each++) {
    priorities[each] = priorities[each] * 64 + refutations[targets[each] * 2 + side];
  }
  let best = -UNBOUNDED;
  let bestTarget = 0;
  for (let each = first; each < end && best < beta; each++) {
    const to = pickBest(targets, priorities, each, end);
    position.make(to);
    const value =
      0 - search(position, targets, priorities, refutations, depth - 1, 0 - beta, 0 - Math.max(alpha, best));
    position.unmake();
    if (value > best) {
      best = value;
      bestTarget = to;
    }
  }
  if (best > alpha) {
    const slot = bestTarget * 2 + side;
    refutations[slot] = Math.min(127, refutations[slot] + depth);
  }
  return best;
}

/** The lead, a share of each star for the piece that gets there first, and each side's best capture. */
function evaluate(position: PackedPosition): number {
  const { stars, starValues, distances, mover, waiter } = position;
  let race = 0;
  for (let each = 0; each < position.starCount; each++) {
    const star = stars[each];
    const moverIsFirst = distances[mover * stars.length + star] <= distances[waiter * stars.length + star];
    race += moverIsFirst ? starValues[star] : -starValues[star];
  }
  return POINT * position.lead + 3 * race + 18 * position.bestGain(mover) - 10 * position.bestGain(waiter);
}
