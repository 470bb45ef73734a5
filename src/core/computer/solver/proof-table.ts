import { mix, type PackedPosition } from '../../engine/packed.js';

const WORDS = 8;
const BUCKET = 2 * WORDS;

// The words of an entry.
const GRID_LOW = 0;
const GRID_HIGH = 1;
const PIECES = 2;
/** Two words, for the mover's proved win and the waiter's: 16 bits of surplus, 8 of reach and 8 of the mover's score. */
const WINS = 3;
const PROOF = 5;
const DISPROOF = 6;
/** High 16 bits: the surplus that `PROOF` and `DISPROOF` were estimated for. Low 16: the nodes spent on the entry. */
const OPEN = 7;

const FIRST_BUCKETS = 2 ** 14;
const GROWTH = 4;
/** The entries to a bucket at which the table grows. */
const FULLEST = 1;

/** What an entry holds of the mover's score. The higher bits must be among the `terms`. */
export const SCORE_BITS = 0xff;

const NO_SURPLUS = 0x7fff;
export const NO_ENTRY = -1;
export const MOVER = 0;
export const WAITER = 1;

/**
 * What a proof search has learnt. An entry serves a grid and two squares however the points are shared and
 * however near the stall is; `proof-search.ts` says what a surplus and a reach are. Of the two entries in a
 * bucket, the one that took less effort gives way.
 */
export class ProofTable {
  private words = new Int32Array(0);
  private numbers = new Float32Array(0);
  private mask = 0;
  private used = 0;
  private readonly mostBuckets: number;

  /** It grows to this size, rounded down to a power of two. While it is small, it stays in the processor's cache. */
  constructor(megabytes: number) {
    this.mostBuckets = 2 ** Math.max(0, Math.floor(Math.log2((megabytes * 2 ** 20) / (4 * BUCKET))));
    this.resize(Math.min(FIRST_BUCKETS, this.mostBuckets));
  }

  /** `terms` is a hash of all else that the answer depends on. */
  find(position: PackedPosition, terms: number): number {
    const { words } = this;
    const pieces = piecesOf(position);
    const first = this.bucketOf(position.gridHigh ^ terms, pieces);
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
    const buckets = this.mask + 1;
    if (this.used > buckets * FULLEST && buckets < this.mostBuckets)
      this.resize(Math.min(GROWTH * buckets, this.mostBuckets));
    const { words } = this;
    let entry = this.find(position, terms);
    if (entry === NO_ENTRY) {
      entry = this.placeFor(position.gridHigh ^ terms, piecesOf(position));
      this.used++;
      words[entry + GRID_LOW] = position.gridLow;
      words[entry + GRID_HIGH] = position.gridHigh ^ terms;
      words[entry + PIECES] = piecesOf(position);
      words[entry + WINS + MOVER] = words[entry + WINS + WAITER] = words[entry + OPEN] = NO_SURPLUS << 16;
    }
    words[entry + OPEN] += Math.min(nodes, 0xffff - this.effort(entry));
    return entry;
  }

  /** Whether the side has won with no more surplus and no more points. Points decide which mines can be crossed. */
  hasWin(entry: number, side: number, surplus: number, moverScore: number): boolean {
    const win = this.words[entry + WINS + side];
    const moverGain = (moverScore & SCORE_BITS) - (win & SCORE_BITS);
    return surplus >= win >> 16 && (side === MOVER ? moverGain >= 0 : moverGain <= 0);
  }

  reach(entry: number, side: number): number {
    return (this.words[entry + WINS + side] << 16) >> 24;
  }

  storeWin(entry: number, side: number, surplus: number, reach: number, moverScore: number): void {
    this.words[entry + WINS + side] = (surplus << 16) | ((reach & 0xff) << 8) | (moverScore & SCORE_BITS);
  }

  isOpenAt(entry: number, surplus: number): boolean {
    return this.words[entry + OPEN] >> 16 === surplus;
  }

  proof(entry: number): number {
    return this.numbers[entry + PROOF];
  }

  disproof(entry: number): number {
    return this.numbers[entry + DISPROOF];
  }

  storeOpen(entry: number, surplus: number, proof: number, disproof: number): void {
    this.words[entry + OPEN] = (surplus << 16) | this.effort(entry);
    this.numbers[entry + PROOF] = proof;
    this.numbers[entry + DISPROOF] = disproof;
  }

  private effort(entry: number): number {
    return this.words[entry + OPEN] & 0xffff;
  }

  private bucketOf(hash: number, pieces: number): number {
    // The moves from one position differ in the waiter, so their entries lie close together in memory.
    return ((mix(hash ^ (pieces & 1023)) + ((pieces >> 10) & 1023)) & this.mask) * BUCKET;
  }

  private placeFor(hash: number, pieces: number): number {
    const first = this.bucketOf(hash, pieces);
    return this.effort(first + WORDS) < this.effort(first) ? first + WORDS : first;
  }

  private resize(buckets: number): void {
    const old = this.words;
    this.words = new Int32Array(buckets * BUCKET);
    this.numbers = new Float32Array(this.words.buffer);
    this.mask = buckets - 1;
    for (let entry = 0; entry < old.length; entry += WORDS) {
      if (old[entry + PIECES] === 0) continue;
      const place = this.placeFor(old[entry + GRID_HIGH], old[entry + PIECES]);
      for (let word = 0; word < WORDS; word++) this.words[place + word] = old[entry + word];
    }
  }
}

function piecesOf({ mover, waiter, moverScore, waiterScore }: PackedPosition): number {
  return mover | (waiter << 10) | ((moverScore + waiterScore) << 20);
}
