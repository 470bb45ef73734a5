import { otherSide, type Side } from './board.js';
import { type Game, positionAfter } from './game.js';
import { DEFAULT_LEVEL, type Level } from './levels.js';
import type { Move, Position, Result } from './rules.js';

/** The newest format. A file that needs nothing of it is written as format 1. */
export const FORMAT = 2;
export const MAX_FILE_BYTES = 1024 * 1024;

export const COMPUTER_SIDES = ['red', 'blue', 'both'] as const;

export interface Computer {
  readonly level: Level;
  readonly side: Side | 'both';
}

/** Fills in the half that was not given; with neither there is no computer. */
export function computerFrom(level?: Level, side?: Computer['side']): Computer | undefined {
  return level || side ? { level: level ?? DEFAULT_LEVEL, side: side ?? 'red' } : undefined;
}

/** Everything a file can hold. */
export interface GameRecord extends Game {
  readonly title?: string;
  readonly seed?: string;
  readonly id?: string;
  readonly blue?: string;
  readonly red?: string;
  readonly computer?: Computer;
  /** Moves taken back, in the order that redo plays them. */
  readonly undone?: readonly Move[];
  /** False for a game that was opened after its end, and so can never count. */
  readonly counts?: boolean;
  /** No hints and no undo. */
  readonly strict?: boolean;
  /** A hint or an undo has been used against the computer. */
  readonly helped?: boolean;
  readonly resigned?: Side;
}

/** What a game is played by, besides its board. */
export type Rules = Pick<GameRecord, 'stallLimit' | 'headStart' | 'strict'>;

/** Resigning is no rule of the engine, so its position shows nothing of it. */
export type Ending = Result | { readonly winner: Side; readonly reason: 'resigned' };

/** The last position, in which it is nobody's turn after a resignation. */
export function currentPosition(record: GameRecord): Position {
  const position = positionAfter(record);
  return record.resigned ? { ...position, turn: null } : position;
}

/** Null while the game is on. */
export function endingOf(record: GameRecord): Ending | null {
  const { result } = positionAfter(record);
  return result ?? (record.resigned ? { winner: otherSide(record.resigned), reason: 'resigned' } : null);
}
