import { MAX_CHOICES, type PackedPosition } from '../../engine/packed.js';

// The weights began as a least-squares fit to the margins of 8,700 positions that proof searches met on 8x8 boards.
// They and the other constants were then tuned for the smallest proofs.

/** What each point counts for that the mover could take in one move, and in two if the other piece stood still. */
const MOVER_IN_ONE = 0.17;
const MOVER_IN_TWO = 0.81;
const WAITER_IN_ONE = 0.49;
const WAITER_IN_TWO = 0.61;
const PER_POINT_LEFT = 0.11;
const FOR_THE_MOVE = 0.3;
/** The points by which a guess is apt to be out, and how that grows with each point left. */
const DOUBT = 1.2;
const DOUBT_PER_POINT = 0.05;
const WORK_PER_SQUARED_POINT = 0.05;

const CACHE_WORDS = 2 ** 18;
/** The turns that a guess makes, and takes back, beyond its position. */
export const GUESS_TURNS = 2;

/** A proof search's first guesses about a position. They steer it, and never decide its answer. */
export class Prospects {
  /**
   * By grid and square, since many positions share those: 16 bits of the grid's hash, 8 of the most that a piece
   * there takes in two moves, and 8 of the most in one.
   */
  private readonly cache = new Int32Array(CACHE_WORDS);
  private readonly targets = new Int16Array(MAX_CHOICES);
  private readonly gains = new Int32Array(MAX_CHOICES);

  /** The most that the mover can take at once. */
  capture(position: PackedPosition): number {
    return this.takings(position, position.mover) & 0xff;
  }

  /** The points that the mover can expect to add to its lead. */
  expectedGain(position: PackedPosition): number {
    const movers = this.takings(position, position.mover);
    const waiters = this.takings(position, position.waiter);
    return (
      FOR_THE_MOVE +
      PER_POINT_LEFT * position.pointsLeft +
      MOVER_IN_ONE * (movers & 0xff) +
      MOVER_IN_TWO * ((movers >> 8) & 0xff) -
      WAITER_IN_ONE * (waiters & 0xff) -
      WAITER_IN_TWO * ((waiters >> 8) & 0xff)
    );
  }

  /** Above 1 if the mover looks like succeeding, and below if not. */
  odds(position: PackedPosition, surplus: number): number {
    const doubt = DOUBT + DOUBT_PER_POINT * position.pointsLeft;
    const confidence = (surplus + 0.5 + this.expectedGain(position)) / doubt;
    // Close to e ** confidence where it matters, and much quicker.
    const size = Math.abs(confidence);
    const odds = 1 + size * (1 + size * (0.5 + size / 6));
    return confidence > 0 ? odds : 1 / odds;
  }

  /** The size of a proof here if the game is close. */
  work({ pointsLeft }: PackedPosition): number {
    return 1 + WORK_PER_SQUARED_POINT * pointsLeft * pointsLeft;
  }

  private takings(position: PackedPosition, square: number): number {
    const place = (position.gridHigh + square) & (CACHE_WORDS - 1);
    const check = position.gridLow & ~0xffff;
    if ((this.cache[place] & ~0xffff) !== check)
      this.cache[place] = check | (this.mostInTwo(position, square) << 8) | position.bestGain(square);
    return this.cache[place];
  }

  private mostInTwo(position: PackedPosition, square: number): number {
    const { targets, gains } = this;
    const mustPass = position.mover !== square;
    if (mustPass) position.make(position.mover);
    let most = 0;
    for (let each = 0, end = position.listMoves(targets, gains, 0); each < end; each++) {
      position.make(targets[each]);
      most = Math.max(most, gains[each] + position.bestGain(targets[each]));
      position.unmake();
    }
    if (mustPass) position.unmake();
    return most;
  }
}
