import { mix, type PackedPosition } from '../engine/packed.js';

const WORDS = 8;
const BUCKET = 2 * WORDS;

// The words of an entry.
const GRID_LOW = 0;
const GRID_HIGH = 1;
const PIECES = 2;
/** The mover's proved win, and after it the waiter's: the winner's margin above, and the reach below. */
const WINS = 3;
const PROOF = 5;
const DISPROOF = 6;
/** The margin that the open numbers are for above, and the effort spent on the entry below. */
const OPEN = 7;

const NO_MARGIN = 0x7fff;
export const NO_ENTRY = -1;
export const MOVER = 0;
export const WAITER = 1;

/**
 * What a proof search has learnt. An entry serves a grid and two squares however the points are shared and
 * however near the stall is; `proof-search.ts` says what a margin and a reach are. Of the two entries in a
 * bucket, the one that took less effort gives way.
 */
export class ProofTable {
  private readonly words: Int32Array;
  private readonly numbers: Float32Array;
  private readonly mask: number;

  /** The size is rounded down to a power of two. */
  constructor(megabytes: number) {
    const buckets = 2 ** Math.max(0, Math.floor(Math.log2((megabytes * 2 ** 20) / (4 * BUCKET))));
    this.words = new Int32Array(buckets * BUCKET);
    this.numbers = new Float32Array(this.words.buffer);
    this.mask = buckets - 1;
  }

  /** `terms` is a hash of all else that the answer depends on. */
  find(position: PackedPosition, terms: number): number {
    const { words } = this;
    const pieces = piecesOf(position);
    const first = this.bucketOf(position, terms);
    for (let entry = first; entry < first + BUCKET; entry += WORDS) {
      if (
        words[entry + PIECES] === pieces &&
        words[entry + GRID_LOW] === position.gridLow &&
        words[entry + GRID_HIGH] === (position.gridHigh ^ terms)
      ) {
        return entry;
      }
    }
    return NO_ENTRY;
  }

  /** The position's entry, made if need be, and credited with the nodes just spent on it. */
  claim(position: PackedPosition, terms: number, nodes: number): number {
    const { words } = this;
    let entry = this.find(position, terms);
    if (entry === NO_ENTRY) {
      entry = this.bucketOf(position, terms);
      if (this.effort(entry + WORDS) < this.effort(entry)) entry += WORDS;
      words[entry + GRID_LOW] = position.gridLow;
      words[entry + GRID_HIGH] = position.gridHigh ^ terms;
      words[entry + PIECES] = piecesOf(position);
      words[entry + WINS + MOVER] = words[entry + WINS + WAITER] = words[entry + OPEN] = NO_MARGIN << 16;
    }
    words[entry + OPEN] += Math.min(nodes, 0xffff - this.effort(entry));
    return entry;
  }

  /** The margin from which the side is known to get its way. */
  winningMargin(entry: number, side: number): number {
    return this.words[entry + WINS + side] >> 16;
  }

  reach(entry: number, side: number): number {
    return (this.words[entry + WINS + side] << 16) >> 16;
  }

  storeWin(entry: number, side: number, margin: number, reach: number): void {
    this.words[entry + WINS + side] = (margin << 16) | (reach & 0xffff);
  }

  isOpenAt(entry: number, margin: number): boolean {
    return this.words[entry + OPEN] >> 16 === margin;
  }

  proof(entry: number): number {
    return this.numbers[entry + PROOF];
  }

  disproof(entry: number): number {
    return this.numbers[entry + DISPROOF];
  }

  storeOpen(entry: number, margin: number, proof: number, disproof: number): void {
    this.words[entry + OPEN] = (margin << 16) | this.effort(entry);
    this.numbers[entry + PROOF] = proof;
    this.numbers[entry + DISPROOF] = disproof;
  }

  private effort(entry: number): number {
    return this.words[entry + OPEN] & 0xffff;
  }

  private bucketOf(position: PackedPosition, terms: number): number {
    // The moves from one position differ in the waiter, so their entries lie close together in memory.
    return (
      ((mix(position.gridLow ^ terms ^ (position.mover * 0x9e3b)) + position.waiter) & this.mask) * BUCKET
    );
  }
}

function piecesOf({ mover, waiter, moverScore, waiterScore }: PackedPosition): number {
  return mover | (waiter << 10) | ((moverScore + waiterScore) << 20);
}
