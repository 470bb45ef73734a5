import type { Grid } from '../../engine/board.js';
import type { PackedPosition } from '../../engine/packed.js';
import { starDistances } from '../search/star-distances.js';

// The weights are a logistic fit to the outcomes of 6,000 positions that proof searches met on 8x8 boards.
// The other constants were tuned for the smallest proofs.

/** What each point of the mover's best single move adds, and each of the waiter's takes away. */
const MOVER_CAPTURE = 0.67;
const WAITER_CAPTURE = 0.7;
/** What each point of a star adds, by the moves that the mover (down) and the waiter (across) need: 1 to 4. */
const SHARES = Float64Array.from(
  [
    [0.31, -0.01, -0.02, -0.15],
    [0.09, 0.14, 0.28, 0.2],
    [0.23, -0.08, 0.19, 0.15],
    [0.31, -0.05, 0.12, 0.1],
  ].flat(),
);
/** Distances stop counting here. */
const FAR = 4;
/** The points by which a guess is apt to be out, and how that grows with each point left. */
const DOUBT = 1.2;
const DOUBT_PER_POINT = 0.05;
const WORK_PER_SQUARED_POINT = 0.005;

/** A proof search's first guesses about a position. They steer it, and never decide its answer. */
export class Prospects {
  private readonly distances: Uint8Array;

  constructor(
    private readonly position: PackedPosition,
    grid: Grid,
  ) {
    this.distances = starDistances(position, grid, FAR);
  }

  /** The points that the mover can expect to add to its lead. `capture` is the most that it can take now. */
  expectedGain(capture: number): number {
    const { position, distances } = this;
    const { stars, starCount, points } = position;
    const fromMover = position.mover * points.length;
    const fromWaiter = position.waiter * points.length;
    let expectedGain = MOVER_CAPTURE * capture - WAITER_CAPTURE * position.bestGain(position.waiter);
    for (let each = 0; each < starCount; each++) {
      const star = stars[each];
      expectedGain +=
        points[star] * SHARES[(distances[fromMover + star] - 1) * FAR + distances[fromWaiter + star] - 1];
    }
    return expectedGain;
  }

  /** Above 1 if the mover looks like succeeding, and below if not. */
  odds(margin: number, capture: number): number {
    const { pointsLeft } = this.position;
    const confidence = (margin + 0.5 + this.expectedGain(capture)) / (DOUBT + DOUBT_PER_POINT * pointsLeft);
    // Close to e ** confidence where it matters, and much quicker.
    const size = Math.abs(confidence);
    const odds = 1 + size * (1 + size * (0.5 + size / 6));
    return confidence > 0 ? odds : 1 / odds;
  }

  /** The size of a proof here if the game is close. */
  work(): number {
    return 1 + WORK_PER_SQUARED_POINT * this.position.pointsLeft ** 2;
  }
}
