import type { Reason } from '../../computer/reasons/reason.js';
import { playedOn } from '../../engine/game.js';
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
  /** For a solve: the right move against a wrong one that was tried, where that is not the `reason`. */
  readonly aside?: Reason;
}

/** The replies that are played on the board, unless the reason needs more. */
const USUAL_REPLIES = 5;

/** Refutes the reason's worse move by its line, as far as the move that takes the last of its stars. */
export function refutation(reason: Reason, fault: Judgement['fault']): Judgement {
  const { position, lines, squares } = reason;
  const last = playedOn(position, lines.worse).findLastIndex(({ events }) =>
    events.some(({ square }) => squares.includes(square)),
  );
  return {
    kind: 'wrong',
    replies: lines.worse.slice(1, 1 + (last > 0 ? last : USUAL_REPLIES)),
    fault,
    reason,
  };
}
