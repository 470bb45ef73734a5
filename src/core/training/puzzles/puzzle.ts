import type { GameRecord } from '../../engine/record.js';
import type { Square } from '../../engine/square.js';

/** The player's moves after which a puzzle is over, however it stands. */
export const MOST_MOVES = 5;

/** Kinds of the computer's `Idea`. They describe the first move alone, and serve to vary the collection. */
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

/** Two ways for the game to go from a puzzle's position, each as both sides' moves in order. */
export interface PuzzleLines {
  /** The solution and the best defence, until the win is plain. */
  readonly winning: readonly Square[];
  /** The most tempting other move, and its refutation. */
  readonly tempting: readonly Square[];
  /** What the tempting move does with best play. */
  readonly fault: 'loses' | 'draws';
}
