import type { Side } from '../../engine/board.js';
import type { Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import type { Idea } from './idea.js';

/** Something for each of the two moves that are compared. */
export interface ByMove<T> {
  readonly better: T;
  readonly worse: T;
}

/** Two ways for a game to go on. Each begins with the move in question, and has both sides' moves in order. */
export type Lines = ByMove<readonly Square[]>;

/** A claim is about no more moves of one side than this. */
export const LONGEST_CLAIM = 3;

/**
 * After one of the two moves, the side can take all these stars in `within` moves of its own, against every reply and
 * without giving up its result. After the other move it cannot, in as many moves as any claim may have, and in that
 * move's line some of them go to the other side.
 */
export interface Claim {
  readonly after: keyof Lines;
  readonly side: Side;
  readonly squares: readonly Square[];
  readonly within: number;
  /** The most that it pays for mines on the way. */
  readonly price: number;
  /** The side's first move, if it is the side's turn and the one in the line is proved to do it. */
  readonly by?: Square;
}

/** What the searches found out about two moves. It is what is stored, since the rest of a reason needs no search. */
export interface Evidence {
  /** Best play, as far as the reason needs. Without `margins`, they are only likely lines. */
  readonly lines: Lines;
  /** The mover's final lead after each move, if that is proved: infinite where a side must burn. */
  readonly margins?: ByMove<number>;
  /** The first is the reason. A second is the other side's, after the other move, to stars of it that change hands. */
  readonly claims: readonly Claim[];
}

/** Why one move is better than another. It is plain data, so that it can be sent from a worker. */
export interface Reason extends Evidence {
  /** Before either move. */
  readonly position: Position;
  /** There is none unless something short is proved: a claim, or that the worse move wastes a mine or a move. */
  readonly idea?: Idea;
  /** Those of the first claim's stars that change hands. */
  readonly stake: readonly Square[];
  /** All the stars and mines that the reason is about. */
  readonly squares: readonly Square[];
}

export function otherMove(which: keyof Lines): keyof Lines {
  return which === 'better' ? 'worse' : 'better';
}
