import { columnsOf, movesIn } from '../../computer/reasons/columns.js';
import type { Reason } from '../../computer/reasons/reason.js';
import type { Square } from '../../engine/square.js';

/** What is made of a move in an exercise. */
export interface Judgement {
  readonly kind: 'wrong' | 'right' | 'solved';
  /** After a right move, the defence, up to the player's next turn. After a wrong one, its refutation. */
  readonly replies: readonly Square[];
  /** After a right move and the replies: a move that goes on rightly, for a hint. */
  readonly next?: Square;
  /** Why the move is not accepted. One that is `unproved` may be right all the same. */
  readonly fault?: 'loses' | 'draws' | 'costs' | 'unproved';
  /**
   * For a wrong move, the solution against it. For a right one, `next` against the tempting move. For a solve, its
   * explanation.
   */
  readonly reason?: Reason;
}

/** Refutes the reason's worse move by its column, as far as anything is taken there. */
export function refutation(reason: Reason, fault: Judgement['fault']): Judgement {
  const moves = movesIn(columnsOf(reason).worse);
  const replies = moves.slice(1, 1 + moves.findLastIndex(({ events }) => events.length > 0));
  return { kind: 'wrong', replies: replies.map(({ to }) => to), fault, reason };
}
