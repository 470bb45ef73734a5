// What a person can find at the board: looking two moves each ahead, and counting only the points taken.
import { burns, previews } from '../../engine/game.js';
import { MAX_CHOICES, PackedPosition, pickBest } from '../../engine/packed.js';
import type { Move, Position } from '../../engine/rules.js';
import { indexOf } from '../../engine/square.js';

const SEEN_TURNS = 4;

/** The moves that then seem best, if they seem better than the one played. */
export function visiblyBetterMoves(position: Position, played: Move): Move[] {
  const packed = new PackedPosition(position, played.side, SEEN_TURNS);
  const search = new PointsSearch(packed);
  const leadAfter = (move: Move): number => {
    if (burns(move)) return -Infinity;
    packed.make(indexOf(move.to, packed.size));
    const lead = -search.lead(SEEN_TURNS - 1, -Infinity, Infinity);
    packed.unmake();
    return lead;
  };
  const moves = previews(position);
  const leads = moves.map(leadAfter);
  const most = Math.max(...leads);
  return most > leadAfter(played) ? moves.filter((_, index) => leads[index] === most) : [];
}

class PointsSearch {
  private readonly targets = new Int16Array(SEEN_TURNS * MAX_CHOICES);
  private readonly gains = new Int32Array(SEEN_TURNS * MAX_CHOICES);

  constructor(private readonly position: PackedPosition) {}

  /** The mover's lead after these turns, by alpha-beta; `-Infinity` if it must burn. */
  lead(turns: number, alpha: number, beta: number): number {
    const { position, targets, gains } = this;
    if (turns === 0 || position.over) return position.lead;
    const first = position.ply * MAX_CHOICES;
    let best = -Infinity;
    for (
      let each = first, end = position.listMoves(targets, gains, first);
      each < end && best < beta;
      each++
    ) {
      position.make(pickBest(targets, gains, each, end));
      best = Math.max(best, -this.lead(turns - 1, -beta, -Math.max(alpha, best)));
      position.unmake();
      // With no reply to come, the move that gains most is the best.
      if (turns === 1) break;
    }
    return best;
  }
}
