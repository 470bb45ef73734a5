import type { Lines } from '../../computer/reasons/reason.js';
import type { GameRecord } from '../../engine/record.js';
import type { Square } from '../../engine/square.js';

/** The player's moves after which a puzzle is over, however it stands. */
export const MOST_MOVES = 5;

/** What the solution does, taken alone. The miner uses these to vary the collection. */
export const THEMES = ['takes', 'pays', 'blocks', 'spoils', 'lines-up', 'leaves'] as const;
export type PuzzleTheme = (typeof THEMES)[number];

/** A game, stopped where exactly one move wins. */
export interface Puzzle {
  readonly record: GameRecord;
  readonly solution: Square;
  readonly theme: PuzzleTheme;
  /** The turns that a search must look ahead to find the solution and keep to it. */
  readonly depth: number;
  /** Shipped puzzles carry these, so that explaining one needs no search. */
  readonly lines?: PuzzleLines;
}

/** Best play after the solution, and after the most tempting other move. */
export interface PuzzleLines extends Lines {
  /** What the tempting move does. */
  readonly fault: 'loses' | 'draws';
}
