import type { Grid } from '../../engine/board.js';
import type { PackedPosition } from '../../engine/packed.js';
import { starDistances } from './star-distances.js';

/** Search values to one point. */
export const POINT = 64;

// The weights are a least-squares fit to the values of searches six and seven turns deep.

/** What each point of a side's best single move adds. */
const CAPTURE = 41;
/** What each point of a star adds, by the moves that the mover (down) and the waiter (across) need: 1 to 4. */
const SHARES = [
  [20, 2, 3, 6],
  [-2, 6, 9, 12],
  [0, 0, 3, 4],
  [-2, -5, -1, 0],
];
/** Distances stop counting here. */
const FAR = 15;

const RACE = new Int32Array((FAR + 1) ** 2).map((_, index) => {
  const mine = Math.max(1, Math.floor(index / (FAR + 1)));
  const theirs = Math.max(1, index % (FAR + 1));
  const shift = Math.max(0, Math.min(mine, theirs) - 3);
  const near = (moves: number): number => Math.min(moves - shift, 4) - 1;
  // Beyond the table every move closer still counts, which leads a piece through a maze.
  return SHARES[near(mine)][near(theirs)] + Math.max(theirs, 4) - Math.max(mine, 4);
});

const UNKNOWN = 0;

/** Estimates the final lead of the side to move, wherever the position goes from its first grid. */
export class Evaluator {
  private readonly starValues: Int8Array;
  private readonly distances: Uint8Array;
  /** At `mover * area + waiter`: the race for all the first grid's stars, once it has been needed. */
  private readonly fullRaces: Int32Array;
  private readonly area: number;

  constructor(
    private readonly position: PackedPosition,
    grid: Grid,
  ) {
    const area = position.points.length;
    this.area = area;
    this.starValues = position.points.slice();
    this.fullRaces = new Int32Array(area * area);
    this.distances = starDistances(position, grid, FAR);
  }

  evaluate(): number {
    const { position } = this;
    const captures = position.bestGain(position.mover) - position.bestGain(position.waiter);
    return POINT * position.lead + CAPTURE * captures + this.race();
  }

  /** Adds up the stars that are left or takes off those that are gone, whichever are fewer. */
  private race(): number {
    const { stars, starCount, mover, waiter } = this.position;
    if (starCount * 2 <= stars.length) return this.raceFor(0, starCount);
    const pair = mover * this.area + waiter;
    if (this.fullRaces[pair] === UNKNOWN) this.fullRaces[pair] = this.raceFor(0, stars.length);
    return this.fullRaces[pair] - this.raceFor(starCount, stars.length);
  }

  private raceFor(first: number, end: number): number {
    const { starValues, distances, area } = this;
    const { stars, mover, waiter } = this.position;
    const fromMover = mover * area;
    const fromWaiter = waiter * area;
    let race = 0;
    for (let each = first; each < end; each++) {
      const star = stars[each];
      race += starValues[star] * RACE[distances[fromMover + star] * (FAR + 1) + distances[fromWaiter + star]];
    }
    return race;
  }
}
