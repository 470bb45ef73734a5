import type { Evidence } from '../../computer/reasons/reason.js';
import type { GameRecord } from '../../engine/record.js';
import type { Square } from '../../engine/square.js';

/** The player's moves after which a puzzle is over, however it stands. */
export const MOST_MOVES = 5;

/** A game, stopped where exactly one move wins. */
export interface Puzzle {
  readonly record: GameRecord;
  readonly solution: Square;
  /** The turns that a search must look ahead to find the solution and keep to it. */
  readonly depth: number;
  /** Shipped puzzles carry this, so that explaining one needs no search. */
  readonly evidence?: Evidence;
}
