// Proves final leads by plain search. It shares only the rules with the game's solver, and is far slower.
import { otherSide, type Side } from '../../src/core/engine/board.js';
import { MAX_CHOICES, mix, PackedPosition } from '../../src/core/engine/packed.js';
import type { Position } from '../../src/core/engine/rules.js';

/** More than any game's lead. Only a burn gives it. */
const BURNT = 10_000;
const LONGEST_LINE = 600;
/** A side that succeeds though it must see something taken within so many turns succeeds all the more with no hurry. */
const HURRIES = [2, 4, 6, 10];
/** A longer wait than this is not followed to its end. */
const LONGEST_WAIT = 40;
/** A `Map` holds no more than about twice this. */
const MOST_KNOWN = 6_000_000;

export class TooHard extends Error {}

export class LeadProver {
  private readonly known = new Map<number, boolean>();
  private readonly targets = new Int16Array(MAX_CHOICES);
  private readonly gains = new Int32Array(MAX_CHOICES);

  constructor(private nodesLeft: number) {}

  /** Whether the side can end the game with at least this lead. Throws `TooHard` once the nodes are spent. */
  reaches(position: Position, side: Side, lead: number): boolean {
    const { turn, result, scores, stallLimit } = position;
    const need = Math.max(-BURNT, Math.min(lead, BURNT));
    if (result?.reason === 'burnt') return (result.winner === side ? BURNT : -BURNT) >= need;
    if (!turn) return scores[side] - scores[otherSide(side)] >= need;
    const packed = new PackedPosition(position, turn, LONGEST_LINE);
    const moversNeed = turn === side ? need : 1 - need;
    for (const hurry of HURRIES.filter((turns) => turns < packed.stallLimit)) {
      if (this.succeeds(packed, moversNeed, turn === side, hurry, hurry)) return true;
      if (this.succeeds(packed, moversNeed, turn !== side, hurry, hurry)) return false;
    }
    if (packed.stallLimit > LONGEST_WAIT) throw new TooHard();
    return this.succeeds(packed, moversNeed, turn === side, stallLimit, stallLimit);
  }

  /**
   * Whether the prover succeeds: as the mover, in ending `need` ahead, and otherwise in preventing that. It fails if
   * `turnsLeft` pass with nothing taken, and has `hurry` turns again whenever something is.
   */
  private succeeds(
    position: PackedPosition,
    need: number,
    isMover: boolean,
    turnsLeft: number,
    hurry: number,
  ): boolean {
    if (--this.nodesLeft < 0 || position.ply === LONGEST_LINE - 1) throw new TooHard();
    const { lead, pointsLeft } = position;
    if (need <= -BURNT || need > BURNT) return need <= -BURNT === isMover;
    if (position.over) return lead >= need === isMover;
    if (lead - pointsLeft >= need && position.canWaitOn(position.mover)) return isMover;
    if (lead + pointsLeft < need && position.canWaitOn(position.waiter)) return !isMover;
    if (turnsLeft === 0) return false;

    const key = keyOf(position, need, isMover, turnsLeft, hurry);
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const moverGetsItsWay = this.orderedMoves(position).some((to) => {
      position.make(to);
      const left = position.quietTurns === 0 ? hurry : turnsLeft - 1;
      const succeeds = this.succeeds(position, 1 - need, !isMover, left, hurry);
      position.unmake();
      return succeeds === isMover;
    });
    const succeeds = moverGetsItsWay === isMover;
    if (this.known.size === MOST_KNOWN) this.known.clear();
    this.known.set(key, succeeds);
    return succeeds;
  }

  /** By what a move takes, what it lines up, and what it leaves. */
  private orderedMoves(position: PackedPosition): number[] {
    const { targets, gains } = this;
    const moves: { to: number; promise: number }[] = [];
    for (let each = 0, end = position.listMoves(targets, gains, 0); each < end; each++) {
      const to = targets[each];
      position.make(to);
      moves.push({
        to,
        promise: gains[each] + 0.6 * position.bestGain(to) - 0.8 * position.bestGain(position.mover),
      });
      position.unmake();
    }
    return moves.sort((a, b) => b.promise - a.promise).map(({ to }) => to);
  }
}

/** 53 bits of all that an answer depends on. */
function keyOf(
  position: PackedPosition,
  need: number,
  isMover: boolean,
  turnsLeft: number,
  hurry: number,
): number {
  const { mover, waiter, moverScore, waiterScore, quietTurns, stallLimit } = position;
  const pieces = (mover * 1024 + waiter) * 2 + Number(isMover);
  const clock = (Math.min(stallLimit - quietTurns, turnsLeft + 1) * 64 + turnsLeft) * 64 + hurry;
  const scores = moverScore * 4096 + waiterScore;
  const stir = (seed: number): number => mix(mix(mix(mix(seed ^ pieces) ^ clock) ^ scores) ^ need);
  return (stir(position.gridHigh) >>> 11) * 2 ** 32 + (stir(position.gridLow) >>> 0);
}
