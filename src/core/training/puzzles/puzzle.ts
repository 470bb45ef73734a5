import type { GameRecord } from '../../engine/record.js';
import type { Square } from '../../engine/square.js';

/** The player's moves after which a puzzle is over, however it stands. */
export const MOST_MOVES = 5;

/** What a winning move is about. Each is a kind of the computer's `Idea`. */
export const THEMES = ['takes', 'pays', 'blocks', 'spoils', 'lines-up', 'leaves'] as const;
export type PuzzleTheme = (typeof THEMES)[number];

/** A game, stopped where exactly one move wins. */
export interface Puzzle {
  readonly record: GameRecord;
  readonly solution: Square;
  readonly theme: PuzzleTheme;
  /** The turns that a search must look ahead to find the solution and keep to it. */
  readonly depth: number;
}
