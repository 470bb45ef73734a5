import { PUZZLE_CUTS } from '../../computer/reasons/columns.js';
import { reasonFrom } from '../../computer/reasons/from-evidence.js';
import type { Evidence, Reason } from '../../computer/reasons/reason.js';
import { type GameRecord, positionAfter } from '../../engine/record.js';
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

/** Why the solution beats a tempting move. */
export function reasonOfPuzzle({ record, evidence }: Puzzle): Reason | undefined {
  return evidence && reasonFrom(positionAfter(record), evidence, PUZZLE_CUTS);
}
