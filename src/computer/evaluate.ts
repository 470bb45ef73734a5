import { FAR, type PackedPosition } from '../engine/packed.js';

/** Search values to one point. */
export const POINT = 64;
const P = JSON.parse(process.env.W ?? '[32,16, 12,14,14,14, -10,8,10,10, -14,-10,8,8, -14,-10,-8,8]');
const MOVER_CAPTURE = P[0];
const WAITER_CAPTURE = P[1];
const SHARES = [P.slice(2, 6), P.slice(6, 10), P.slice(10, 14), P.slice(14, 18)];

const RACE = new Int32Array((FAR + 1) * (FAR + 1));
for (let mine = 1; mine <= FAR; mine++) {
  for (let theirs = 1; theirs <= FAR; theirs++) {
    const shift = Math.max(0, Math.min(mine, theirs) - 3);
    const near = (moves: number): number => Math.min(moves - shift, 4) - 1;
    RACE[mine * (FAR + 1) + theirs] =
      SHARES[near(mine)][near(theirs)] + Math.max(theirs, 4) - Math.max(mine, 4);
  }
}

const UNKNOWN = 0;

/** Estimates the final lead of the side to move, wherever the position goes from here. */
export class Evaluator {
  /** For each two squares of the pieces, the race for all the first position's stars. */
  private readonly fullRaces: Int32Array;

  constructor(private readonly position: PackedPosition) {
    this.fullRaces = new Int32Array(position.points.length ** 2);
  }

  evaluate(): number {
    const { position } = this;
    return (
      POINT * position.lead +
      this.race() +
      MOVER_CAPTURE * position.bestGain(position.mover) -
      WAITER_CAPTURE * position.bestGain(position.waiter)
    );
  }

  /** Adds up the stars that are left or takes off those that are gone, whichever are fewer. */
  private race(): number {
    const { stars, starCount, mover, waiter, points } = this.position;
    if (starCount * 2 <= stars.length) return this.raceFor(0, starCount);
    const pair = mover * points.length + waiter;
    if (this.fullRaces[pair] === UNKNOWN) this.fullRaces[pair] = this.raceFor(0, stars.length);
    return this.fullRaces[pair] - this.raceFor(starCount, stars.length);
  }

  private raceFor(first: number, end: number): number {
    const { stars, starValues, distances, mover, waiter } = this.position;
    const fromMover = mover * stars.length;
    const fromWaiter = waiter * stars.length;
    let race = 0;
    for (let each = first; each < end; each++) {
      const star = stars[each];
      race += starValues[star] * RACE[distances[fromMover + star] * (FAR + 1) + distances[fromWaiter + star]];
    }
    return race;
  }
}
