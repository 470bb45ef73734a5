import type { Square } from '../../engine/square.js';

/** What is made of a move in a puzzle or a lesson. */
export interface Judgement {
  readonly kind: 'wrong' | 'right' | 'solved';
  /** After a right move, the defence, up to the player's next turn. After a wrong one, its refutation. */
  readonly replies: readonly Square[];
  /** After a right move and the replies: a move that goes on rightly, for a hint. */
  readonly next?: Square;
  /** Why a puzzle's move is not accepted. One that is `unproved` may win all the same. */
  readonly fault?: 'loses' | 'draws' | 'unproved';
}
