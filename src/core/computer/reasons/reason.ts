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

/** From left to right. */
export const BOTH_LINES = ['worse', 'better'] as const;

/** What the searches found out about two moves. It is what is stored, since the rest of a reason needs no search. */
export interface Evidence {
  /** Perfect play after the first move, for as long as it is proved. */
  readonly lines: Lines;
  /** The mover's final lead after each move, if that is proved: infinite where a side must burn. */
  readonly margins?: ByMove<number>;
}

/** Why one move is better than another. It is plain data, so that it can be sent from a worker. */
export interface Reason extends Evidence {
  /** Before either move. */
  readonly position: Position;
  /** How many turns of each line make its column. */
  readonly turns: number;
  /** Whether the columns show at least half of the difference between the margins. */
  readonly showsCost: boolean;
  /** There is none unless the columns show the cost. */
  readonly idea?: Idea;
  /** The stars that the idea is about or, with no idea, those that make the columns differ. */
  readonly squares: readonly Square[];
}
