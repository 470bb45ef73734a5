// Whether a side can take certain stars in a few moves, whatever the other side does.
import type { Side } from '../../engine/board.js';
import { MAX_CHOICES, PackedPosition, pickBest } from '../../engine/packed.js';
import type { Position } from '../../engine/rules.js';
import { indexOf, type Square } from '../../engine/square.js';
import type { Margins } from '../solver/margins.js';
import { LONGEST_CLAIM } from './reason.js';

export interface Goal {
  readonly side: Side;
  /** All still on the board. */
  readonly stars: readonly Square[];
  /** The side's moves. */
  readonly within: number;
  /** The score that the side must have by then, so that it cannot buy the stars at any price. */
  readonly score?: number;
}

/** Each move may be followed by a pass, and answered after one. */
const MOST_TURNS = 4 * LONGEST_CLAIM + 2;
/** Ample on the usual board. On a large one, a search of three moves each could otherwise take seconds. */
const MOST_NODES = 100_000;

/** Null if it takes too long to find out. */
export function canForce(position: Position, goal: Goal): boolean | null {
  const { turn } = position;
  if (goal.stars.length === 0) return position.scores[goal.side] >= (goal.score ?? 0);
  if (!turn || goal.within === 0) return false;
  return new ForcingSearch(new PackedPosition(position, turn, MOST_TURNS), goal, () => true).run(turn);
}

/** As `canForce`, and the side must end the game with at least this lead. */
export function canForceAndKeep(
  position: Position,
  goal: Goal,
  lead: number,
  margins: Margins,
): boolean | null {
  const { turn } = position;
  if (!turn) return false;
  return margins.explore(position, turn, (explorer) => {
    const keepsLead = (): boolean | null => {
      const isDenied = explorer.reaches(1 - lead);
      return isDenied === null ? null : !isDenied;
    };
    return new ForcingSearch(explorer.position, goal, keepsLead).run(turn);
  });
}

class ForcingSearch {
  private readonly stars: readonly number[];
  private nodesLeft = MOST_NODES;
  private readonly targets = new Int16Array(MOST_TURNS * MAX_CHOICES);
  private readonly gains = new Int32Array(MOST_TURNS * MAX_CHOICES);

  constructor(
    private readonly position: PackedPosition,
    private readonly goal: Goal,
    /** Asked once the last star is taken, with the other side to move. Null gives up the search. */
    private readonly accepts: () => boolean | null,
  ) {
    this.stars = goal.stars.map((star) => indexOf(star, position.size));
  }

  run(turn: Side): boolean | null {
    const { side, within } = this.goal;
    const succeeds = turn === side ? this.takes(within) : this.cannotStop(within);
    return this.nodesLeft > 0 ? succeeds : null;
  }

  /** With the side to move. */
  private takes(movesLeft: number): boolean {
    const { position } = this;
    if (position.over || (movesLeft === 1 && !this.isInLine(position.mover))) return false;
    return this.someMove((isPass) => {
      if (this.starsLeft() === 0) return this.isAccepted();
      const left = isPass ? movesLeft : movesLeft - 1;
      return left > 0 && this.cannotStop(left);
    });
  }

  /** With the other side to move. */
  private cannotStop(movesLeft: number): boolean {
    const { position } = this;
    if (position.over || (movesLeft === 1 && !this.isInLine(position.waiter))) return false;
    const stars = this.starsLeft();
    let hasMove = false;
    const stops = this.someMove(() => {
      hasMove = true;
      return this.starsLeft() < stars || !this.takes(movesLeft);
    });
    // A side whose every move burns ends the game with the stars still there.
    return hasMove && !stops;
  }

  /** Tries the moves that do not burn, the richest first. */
  private someMove(test: (isPass: boolean) => boolean): boolean {
    const { position, targets, gains } = this;
    const first = position.ply * MAX_CHOICES;
    const end = position.listMoves(targets, gains, first);
    for (let each = first; each < end && this.nodesLeft-- > 0; each++) {
      const to = pickBest(targets, gains, each, end);
      const isPass = to === position.mover;
      position.make(to);
      const passes = test(isPass);
      position.unmake();
      if (passes) return true;
    }
    return false;
  }

  private isAccepted(): boolean {
    const isAccepted = this.position.waiterScore >= (this.goal.score ?? 0) && this.accepts();
    if (isAccepted === null) this.nodesLeft = 0;
    return isAccepted === true;
  }

  private starsLeft(): number {
    return this.stars.reduce((count, star) => count + Math.sign(this.position.points[star]), 0);
  }

  private isInLine(from: number): boolean {
    const { points, size } = this.position;
    const rowOf = (index: number): number => Math.floor(index / size);
    return this.stars.every(
      (star) => points[star] === 0 || star % size === from % size || rowOf(star) === rowOf(from),
    );
  }
}
