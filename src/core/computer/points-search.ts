// Looks a fixed number of turns ahead and counts only the points taken, so each value can be shown as a line.
import { MAX_CHOICES, PackedPosition, pickBest } from '../engine/packed.js';
import type { Position } from '../engine/rules.js';
import { indexOf, type Square, squareOfIndex } from '../engine/square.js';

export interface PointsLine {
  /** The mover's lead at the end of the line. */
  readonly lead: number;
  /** Both sides' moves, as far as the last that changes a score. */
  readonly line: readonly Square[];
}

/** The value of having only moves that burn. It is beyond any lead. */
const BURNT = -1_000_000;

/**
 * The line that leaves the mover furthest ahead after this many turns, beginning with `only` if that is given.
 * Undefined if it takes more than these nodes, or if a side can be forced to burn, which has no price in points.
 */
export function bestForPoints(
  position: Position,
  turns: number,
  nodes: number,
  only?: Square,
): PointsLine | undefined {
  if (!position.turn) return undefined;
  const packed = new PackedPosition(position, position.turn, turns);
  const search = new PointsSearch(packed, turns, nodes);
  const line: Square[] = [];
  let shown = 1;
  while (packed.ply < turns && !packed.over) {
    let to = only && packed.ply === 0 ? indexOf(only, packed.size) : undefined;
    if (to === undefined) {
      const value = search.run(turns - packed.ply, -Infinity, Infinity);
      if (search.isSpent || Math.abs(value) === -BURNT) return undefined;
      to = search.bestMoves[packed.ply];
    }
    const score = packed.moverScore;
    // A pass is a move to the piece's own square, and is left out of a line.
    if (to !== packed.mover) line.push(squareOfIndex(to, packed.size));
    packed.make(to);
    if (packed.waiterScore !== score || packed.starCount === 0) shown = line.length;
  }
  return { lead: packed.ply % 2 === 0 ? packed.lead : 0 - packed.lead, line: line.slice(0, shown) };
}

/** Alpha-beta. Of equal moves it keeps the one that gains most at once. */
class PointsSearch {
  /** At each ply, the best move that the last search from there found. */
  readonly bestMoves: Int16Array;
  private readonly targets: Int16Array;
  private readonly gains: Int32Array;

  constructor(
    private readonly position: PackedPosition,
    turns: number,
    private nodesLeft: number,
  ) {
    this.bestMoves = new Int16Array(turns);
    this.targets = new Int16Array(turns * MAX_CHOICES);
    this.gains = new Int32Array(turns * MAX_CHOICES);
  }

  get isSpent(): boolean {
    return this.nodesLeft < 0;
  }

  run(turns: number, alpha: number, beta: number): number {
    const { position, targets, gains } = this;
    if (--this.nodesLeft < 0 || position.over) return position.lead;
    const { ply } = position;
    const first = ply * MAX_CHOICES;
    const end = position.listMoves(targets, gains, first);
    if (end === first) return BURNT;
    if (turns === 1) {
      this.bestMoves[ply] = pickBest(targets, gains, first, end);
      return position.lead + gains[first];
    }
    let best = -Infinity;
    for (let each = first; each < end && best < beta; each++) {
      const to = pickBest(targets, gains, each, end);
      position.make(to);
      const value = -this.run(turns - 1, -beta, -Math.max(alpha, best));
      position.unmake();
      if (value <= best) continue;
      best = value;
      this.bestMoves[ply] = to;
    }
    return best;
  }
}
