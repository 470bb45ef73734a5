import { BLOCKING, type Cell, otherSide, pointsOf, type Side } from './board.js';
import { MAX_MOVES, type Position } from './rules.js';
import { indexOf } from './square.js';

/** The most turns that can be made before taking one back, unless a position is given room for more. */
export const MAX_PLY = 100;
/** Room for one position's moves in a move list. */
export const MAX_CHOICES = 64;

const FRAME = 4;

/** A well-stirred 32-bit number for each whole number. */
export function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/**
 * A position in typed arrays, changed in place, for searches that visit millions. Squares are indexes,
 * and everything is seen from the side to move. Tests hold it to the rules in `rules.ts`.
 */
export class PackedPosition {
  readonly size: number;
  /** What each square does to a score: positive for a star, negative for a mine. */
  readonly points: Int8Array;
  mover = 0;
  waiter = 0;
  moverScore = 0;
  waiterScore = 0;
  quietTurns = 0;
  readonly stallLimit: number;
  movesLeft = 0;
  pointsLeft = 0;
  ply = 0;
  /** Two independent hashes of the grid, the same whichever position it was reached from. */
  gridLow = 0;
  gridHigh = 0;

  /** The squares of the first position's stars. The first `starCount` of them are still on the board. */
  readonly stars: Int16Array;
  starCount = 0;

  /** For each star's square, its place in `stars`. */
  private readonly starSlots: Int16Array;
  private readonly steps: Int32Array;
  private readonly room: Uint8Array;
  private readonly sights: Int16Array;
  private readonly sightStarts: Int32Array;
  private readonly frames: Int32Array;
  /** Two for each square, of what it held at first. */
  private readonly hashes: Int32Array;
  /** The square and the points of each star and mine that has gone, in order. */
  private readonly gone: Int16Array;
  private goneCount = 0;

  constructor(position: Position, side: Side, maxPly: number = MAX_PLY) {
    const size = position.grid.length;
    const cells = position.grid.flat();
    this.size = size;
    this.points = new Int8Array(cells.map(pack));
    this.mover = indexOf(position.pieces[side], size);
    this.waiter = indexOf(position.pieces[otherSide(side)], size);
    this.moverScore = position.scores[side];
    this.waiterScore = position.scores[otherSide(side)];
    this.quietTurns = position.quietTurns;
    // A small whole number that is never reached keeps the search off floating point.
    const never = 4 * MAX_MOVES;
    this.stallLimit = Math.min(position.stallLimit || never, never);
    this.movesLeft = MAX_MOVES - position.moveCount;
    this.frames = new Int32Array((maxPly + 1) * FRAME);
    this.gone = new Int16Array(cells.length * 2);
    this.steps = Int32Array.of(-1, 1, -size, size);
    this.room = measureRoom(cells, size);
    this.sightStarts = new Int32Array(cells.length + 1);
    this.sights = this.listSights();

    this.hashes = new Int32Array(cells.length * 2);
    for (let at = 0; at < cells.length; at++) {
      if (cells[at].kind === 'empty') continue;
      const content = (size << 20) | (at << 8) | (this.points[at] & 0xff);
      this.hashes[at * 2] = mix(content);
      this.hashes[at * 2 + 1] = mix(~content);
      this.toggleHashes(at);
    }

    const stars: number[] = [];
    this.starSlots = new Int16Array(cells.length);
    for (let at = 0; at < cells.length; at++) {
      if (this.points[at] <= 0) continue;
      this.starSlots[at] = stars.push(at) - 1;
      this.pointsLeft += this.points[at];
    }
    this.stars = new Int16Array(stars);
    this.starCount = stars.length;
  }

  get lead(): number {
    return this.moverScore - this.waiterScore;
  }

  /** Whether the game has ended on the scores. */
  get over(): boolean {
    return this.starCount === 0 || this.quietTurns >= this.stallLimit || this.movesLeft <= 0;
  }

  /**
   * Writes the moves that do not burn, with the points each gains, from `first` on, and returns the end.
   * A pass is a move to the mover's own square. An empty list means that every move burns.
   */
  listMoves(targets: Int16Array, gains: Int32Array, first: number): number {
    const { points, mover, waiter } = this;
    let end = first;
    let shutIn = true;
    for (let direction = 0; direction < 4; direction++) {
      const step = this.steps[direction];
      let gain = 0;
      for (let at = mover + step, left = this.room[mover * 4 + direction]; left > 0; at += step, left--) {
        if (at === waiter) continue;
        shutIn = false;
        gain += points[at];
        if (points[at] < 0 && this.moverScore + gain <= 0) break;
        targets[end] = at;
        gains[end++] = gain;
      }
    }
    if (shutIn) {
      targets[end] = mover;
      gains[end++] = 0;
    }
    return end;
  }

  /**
   * The most that one move from the square could gain, for a piece with the points to survive it.
   * Exact, and held to the rules by a test: the generator's fairness search depends on it.
   */
  bestGain(from: number): number {
    const { points, sights } = this;
    let best = 0;
    let gain = 0;
    // No branches: they would be mispredicted, and this is the hottest loop of the search.
    for (let each = this.sightStarts[from], end = this.sightStarts[from + 1]; each < end; each++) {
      const sight = sights[each];
      gain = (gain & ((sight & 1) - 1)) + points[sight >> 1];
      best -= (best - gain) & ((best - gain) >> 31);
    }
    return best;
  }

  /** Whether a piece here can never be forced onto a mine: of three free squares in line, one is always open. */
  canWaitOn(square: number): boolean {
    return (
      this.freeRun(square, 0) + this.freeRun(square, 1) >= 2 ||
      this.freeRun(square, 2) + this.freeRun(square, 3) >= 2
    );
  }

  /** Plays a move from `listMoves`. */
  make(to: number): void {
    const { points, frames, mover: from, goneCount } = this;
    const frame = this.ply++ * FRAME;
    frames[frame] = from;
    frames[frame + 1] = this.moverScore;
    frames[frame + 2] = this.quietTurns;
    frames[frame + 3] = goneCount;

    let score = this.moverScore;
    if (to !== from) {
      const stride = Math.abs(to - from) < this.size ? 1 : this.size;
      const step = to > from ? stride : -stride;
      for (let at = from; at !== to; ) {
        at += step;
        if (points[at] !== 0) score += this.take(at);
      }
      this.movesLeft--;
    }
    this.quietTurns = this.goneCount > goneCount ? 0 : this.quietTurns + 1;
    this.mover = this.waiter;
    this.waiter = to;
    this.moverScore = this.waiterScore;
    this.waiterScore = score;
  }

  unmake(): void {
    const { frames, gone } = this;
    const frame = --this.ply * FRAME;
    if (frames[frame] !== this.waiter) this.movesLeft++;
    this.waiter = this.mover;
    this.mover = frames[frame];
    this.waiterScore = this.moverScore;
    this.moverScore = frames[frame + 1];
    this.quietTurns = frames[frame + 2];
    while (this.goneCount > frames[frame + 3]) {
      const found = gone[--this.goneCount];
      const at = gone[--this.goneCount];
      this.points[at] = found;
      this.toggleHashes(at);
      if (found > 0) {
        this.pointsLeft += found;
        // Stars come back in reverse order, so this one lies just past the end of the list.
        this.starCount++;
      }
    }
  }

  /**
   * For each square in turn, the stars and mines in line with it, outwards: twice their square, plus 1 for
   * the first in its direction. Fills in where each square's run starts.
   */
  private listSights(): Int16Array {
    const { points, room, steps } = this;
    const sights: number[] = [];
    for (let from = 0; from < points.length; from++) {
      for (let direction = 0; direction < 4; direction++) {
        const step = steps[direction];
        let isFirst = 1;
        for (let at = from + step, left = room[from * 4 + direction]; left > 0; at += step, left--) {
          if (points[at] === 0) continue;
          sights.push(at * 2 + isFirst);
          isFirst = 0;
        }
      }
      this.sightStarts[from + 1] = sights.length;
    }
    return new Int16Array(sights);
  }

  private take(at: number): number {
    const { stars, starSlots } = this;
    const found = this.points[at];
    this.points[at] = 0;
    this.gone[this.goneCount++] = at;
    this.gone[this.goneCount++] = found;
    this.toggleHashes(at);
    if (found > 0) {
      const last = stars[--this.starCount];
      stars[starSlots[at]] = last;
      starSlots[last] = starSlots[at];
      stars[this.starCount] = at;
      starSlots[at] = this.starCount;
      this.pointsLeft -= found;
    }
    return found;
  }

  private toggleHashes(at: number): void {
    this.gridLow ^= this.hashes[at * 2];
    this.gridHigh ^= this.hashes[at * 2 + 1];
  }

  private freeRun(square: number, direction: number): number {
    const room = Math.min(2, this.room[square * 4 + direction]);
    let run = 0;
    while (run < room && this.points[square + (run + 1) * this.steps[direction]] >= 0) run++;
    return run;
  }
}

/** A square is packed as its points and whether it blocks. A new kind of cell must not compile until it fits that. */
function pack(cell: Cell): number {
  switch (cell.kind) {
    case 'empty':
    case 'wall':
    case 'star':
    case 'mine':
      return pointsOf(cell);
  }
}

/** At `square * 4 + direction` (left, right, up, down): the squares before a wall or the edge. */
function measureRoom(cells: readonly Cell[], size: number): Uint8Array {
  const room = new Uint8Array(cells.length * 4);
  const extend = (at: number, next: number, direction: number): void => {
    if (!BLOCKING.includes(cells[next].kind)) room[at * 4 + direction] = room[next * 4 + direction] + 1;
  };
  for (let at = 0, opposite = cells.length - 1; opposite >= 0; at++, opposite--) {
    if (at % size > 0) {
      extend(at, at - 1, 0);
      extend(opposite, opposite + 1, 1);
    }
    if (at >= size) {
      extend(at, at - size, 2);
      extend(opposite, opposite + size, 3);
    }
  }
  return room;
}

/** Swaps the entry with the highest priority to `first`. Sorting lazily pays, as most lists are cut short. */
export function pickBest(targets: Int16Array, priorities: Int32Array, first: number, end: number): number {
  let best = first;
  for (let each = first + 1; each < end; each++) if (priorities[each] > priorities[best]) best = each;
  const target = targets[best];
  const priority = priorities[best];
  targets[best] = targets[first];
  priorities[best] = priorities[first];
  targets[first] = target;
  priorities[first] = priority;
  return target;
}
