import { MAX_PLY, mix, type PackedPosition } from '../../engine/packed.js';
import { countsTurns, turnsIn } from './values.js';

/** The depth of an entry whose every line was followed to the end. */
export const SOLVED = 127;
export const EXACT = 0;
export const AT_LEAST = 1;
export const AT_MOST = 2;

const ENTRIES = 1 << 19;
const WORDS = 4;

/**
 * The transposition table: 8 MiB, whatever the board and the time. An entry is four words: the pieces
 * and the score, a hash of what is gone, the value, and the bits of move, depth, bound and turns to stall.
 */
export class Transpositions {
  private readonly words = new Int32Array(ENTRIES * WORDS);
  private salt = 0;

  /** Makes every entry stale, without the cost of clearing them. */
  forget(): void {
    this.salt = mix(this.salt + 1);
  }

  /** The position's entry, or -1. */
  find(position: PackedPosition): number {
    const entry = entryOf(position);
    return this.words[entry] === piecesOf(position) && this.words[entry + 1] === this.check(position)
      ? entry
      : -1;
  }

  store(position: PackedPosition, value: number, bound: number, depth: number, to: number): void {
    const entry = entryOf(position);
    this.words[entry] = piecesOf(position);
    this.words[entry + 1] = this.check(position);
    this.words[entry + 2] = countsTurns(value) ? value + Math.sign(value) * position.ply : value;
    this.words[entry + 3] = to | (depth << 10) | (bound << 17) | (turnsToStall(position) << 19);
  }

  move(entry: number): number {
    return this.words[entry + 3] & 1023;
  }

  depth(entry: number): number {
    return (this.words[entry + 3] >> 10) & 127;
  }

  value(entry: number, ply: number): number {
    const value = this.words[entry + 2];
    return countsTurns(value) ? value - Math.sign(value) * ply : value;
  }

  /** Whether the entry's value makes a search to this depth, within these bounds, needless. */
  answers(entry: number, position: PackedPosition, depth: number, alpha: number, beta: number): boolean {
    if (this.depth(entry) < depth) return false;
    const bits = this.words[entry + 3];
    const stored = this.words[entry + 2];
    // With another count of quiet turns, it holds only if the stall rule is out of sight for both.
    const sight = countsTurns(stored) ? turnsIn(stored) : this.depth(entry);
    const stall = turnsToStall(position);
    if (bits >> 19 !== stall && sight >= Math.min(bits >> 19, stall)) return false;
    const bound = (bits >> 17) & 3;
    const value = this.value(entry, position.ply);
    return bound === EXACT || (bound === AT_LEAST ? value >= beta : value <= alpha);
  }

  private check(position: PackedPosition): number {
    return position.gridHigh ^ this.salt ^ Math.min(position.movesLeft, MAX_PLY);
  }
}

function piecesOf(position: PackedPosition): number {
  return position.mover | (position.waiter << 10) | (position.moverScore << 20);
}

function entryOf(position: PackedPosition): number {
  return ((position.gridLow ^ mix(piecesOf(position))) & (ENTRIES - 1)) * WORDS;
}

function turnsToStall(position: PackedPosition): number {
  return Math.min(position.stallLimit - position.quietTurns, SOLVED);
}
