// How soon a win can be made plain. The solver only says that it can be won, perhaps by waiting.
import { MAX_CHOICES, PackedPosition, pickBest } from '../../engine/packed.js';
import type { Position } from '../../engine/rules.js';
import { type Square, squareOfIndex } from '../../engine/square.js';
import { MOST_MOVES } from './puzzle.js';

export interface Finish {
  readonly move: Square;
  /** The mover's moves, this one included, against the defence that holds out longest. */
  readonly moves: number;
}

/** The quickest way for the side to move to force a lead that cannot be caught, if there is one in time. */
export function quickestFinish(position: Position, most: number = MOST_MOVES): Finish | undefined {
  if (!position.turn) return undefined;
  const race = new Race(new PackedPosition(position, position.turn, 2 * MOST_MOVES));
  for (let moves = 1; moves <= most; moves++) {
    const move = race.winningMove(moves);
    if (move !== NONE) return { move: squareOfIndex(move, position.grid.length), moves };
  }
  return undefined;
}

const NONE = -1;

/** Tries every line, the richest moves first. A game that stalls is not won. */
class Race {
  private readonly targets = new Int16Array(2 * MOST_MOVES * MAX_CHOICES);
  private readonly gains = new Int32Array(this.targets.length);
  private readonly known = new Map<number, boolean>();

  constructor(private readonly position: PackedPosition) {}

  winningMove(moves: number): number {
    const { position, targets, gains } = this;
    const first = position.ply * MAX_CHOICES;
    const end = position.listMoves(targets, gains, first);
    for (let each = first; each < end; each++) {
      const to = pickBest(targets, gains, each, end);
      position.make(to);
      const wins = this.hasSafeLead(-position.lead, to) || (moves > 1 && !this.holdsOut(moves - 1));
      position.unmake();
      if (wins) return to;
    }
    return NONE;
  }

  /** Whether the defender, who is to move, can outlast this many moves. */
  private holdsOut(moves: number): boolean {
    const { position, targets, gains } = this;
    if (position.over || position.lead >= position.pointsLeft) return true;
    const first = position.ply * MAX_CHOICES;
    const end = position.listMoves(targets, gains, first);
    for (let each = first; each < end; each++) {
      position.make(pickBest(targets, gains, each, end));
      const loses = this.hasSafeLead(position.lead, position.mover) || (!position.over && this.wins(moves));
      position.unmake();
      if (!loses) return true;
    }
    // With every move a burn, the defender still has a move to make, and the win is not yet plain.
    return end === first;
  }

  private wins(moves: number): boolean {
    const { position } = this;
    if (moves === 1) {
      const isInReach = position.lead + 2 * position.bestGain(position.mover) > position.pointsLeft;
      return isInReach && this.winningMove(1) !== NONE;
    }
    const squares = position.size ** 2;
    const pieces = position.mover * squares + position.waiter;
    const rest = (position.moverScore * squares ** 2 + pieces) * MOST_MOVES + moves;
    const key = rest * 2 ** 32 + (position.gridLow >>> 0);
    const wins = this.known.get(key) ?? this.winningMove(moves) !== NONE;
    this.known.set(key, wins);
    return wins;
  }

  private hasSafeLead(lead: number, square: number): boolean {
    const { position } = this;
    return lead > position.pointsLeft && (position.starCount === 0 || position.canWaitOn(square));
  }
}
