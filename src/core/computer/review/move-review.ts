import type { Game } from '../../engine/game.js';
import type { Square } from '../../engine/square.js';
import type { Reason } from '../reasons/reason.js';
import type { Outcome } from '../solver/outcome.js';

/** What is proved of a position: who wins with perfect play, and Blue's margin. Null where it is not. */
export interface ProvedEnd {
  readonly outcome: Outcome | null;
  readonly margin: number | null;
}

/** A slip turns a win into a draw. A blunder loses a game that was not lost. */
export type Mark = 'slip' | 'blunder';

/**
 * A mistake is proved to give away three points or the result. It is `clear`, and worth teaching, if looking two moves
 * each ahead finds a move that is better by as much, and otherwise `deep`. A `likely` one only looks like a mistake.
 */
export type MistakeKind = 'clear' | 'deep' | 'likely';

/** One move against perfect play. It is plain data, so that it can be sent from a worker. */
export interface MoveReview {
  /** The move's place in the game, from 0. */
  readonly index: number;
  readonly before: ProvedEnd;
  readonly after: ProvedEnd;
  /** The points that the move gave away: infinite if it led to a burn or missed one, and null if not proved. */
  readonly loss: number | null;
  readonly mark: Mark | null;
  readonly mistake: MistakeKind | null;
  /** The move played, unless it is a mistake. Null in the unexamined middle of a very long game. */
  readonly best: Square | null;
  /** How much better `best` is proved to end. A clear mistake's is the move that can be seen, so it may be under `loss`. */
  readonly cost: number;
  /** Why `best` is better. */
  readonly reason?: Reason;
}

/** Reviews of moves at their indexes, with gaps for those still to come. */
export type Review = readonly (MoveReview | undefined)[];

export function isComplete(game: Game, review: Review): boolean {
  return game.moves.length === 0 || review[0] !== undefined;
}

/** How much greater one margin is than another. Two forced burns of one side do not differ. */
export function pointsBetween(better: number, worse: number): number {
  return better === worse ? 0 : better - worse;
}
