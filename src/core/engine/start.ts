import type { Board, Side } from './board.js';
import { InputError } from './error.js';

export const DEFAULT_STALL_LIMIT = 20;
export const MAX_HEAD_START = 99;

/** Points that one side has before the first move. */
export interface HeadStart {
  readonly side: Side;
  readonly points: number;
}

/** How a game starts. It is passed whole, so that no rule can be dropped on the way. */
export interface Start {
  readonly board: Board;
  /** The quiet turns that end the game; 0 for no limit. */
  readonly stallLimit: number;
  readonly headStart?: HeadStart;
  /** No hints and no undo. */
  readonly strict?: boolean;
}

export function usualStart(board: Board): Start {
  return { board, stallLimit: DEFAULT_STALL_LIMIT };
}

/** The start alone, without the moves or names that came with it. A rule left out here does not compile. */
export function startOf({ board, stallLimit, headStart, strict }: Start): Start {
  return { board, stallLimit, headStart, strict } satisfies Record<keyof Start, unknown>;
}

export function headStartOf({ headStart }: Start, side: Side): number {
  return headStart?.side === side ? headStart.points : 0;
}

export function checkStallLimit(limit: number, asGiven: string = String(limit)): void {
  if (!Number.isSafeInteger(limit) || limit < 0) {
    throw new InputError(`the stall limit must be a whole number, 0 or more, not ${asGiven}`);
  }
}

export function checkHeadStart(points: number): void {
  if (!Number.isInteger(points) || points < 1 || points > MAX_HEAD_START) {
    throw new InputError(`a head start must be from 1 to ${MAX_HEAD_START} points, not ${points}`);
  }
}
