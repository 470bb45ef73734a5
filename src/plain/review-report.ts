import { describeOutcome } from '../app/play/hint-messages.js';
import { describeState } from '../app/play/messages.js';
import { describeMoveReview, describeTurningMove } from '../app/review/messages.js';
import { ReviewStepper } from '../app/review/review-stepper.js';
import { wholeReview } from '../core/computer/review.js';
import type { Outcome } from '../core/computer/solver/outcome.js';
import { labelOf, type Players } from '../core/engine/players.js';
import { type GameRecord, positionAfter } from '../core/engine/record.js';
import type { Move } from '../core/engine/rules.js';

/** The review in sentences: each move, what was better where that is known, and how the game turned. */
export function* reviewReport(record: GameRecord): Generator<string> {
  const stepper = new ReviewStepper(record);
  stepper.add(wholeReview(record));
  let outcome: Outcome | null = null;
  while (stepper.count < record.moves.length) {
    stepper.step(1);
    const { count, moveReview, betterLine } = stepper;
    const { side, to } = record.moves[count - 1];
    const remark = moveReview && describeMoveReview(record, moveReview);
    yield `${count}. ${labelOf(record, side)} plays ${to}.${remark ? ` ${remark}` : ''}`;
    if (betterLine.length > 1) yield `It might have gone: ${listLine(record, betterLine)}.`;
    const after = moveReview?.after ?? null;
    if (after && after !== outcome && count < record.moves.length) yield describeOutcome(record, after);
    outcome = after ?? outcome;
  }
  if (record.moves.length === 0) return yield describeTurningMove(record, stepper.review);
  yield* ['', describeTurningMove(record, stepper.review), describeState(record, positionAfter(record))];
}

function listLine(players: Players, moves: readonly Move[]): string {
  return moves.map(({ side, to }) => `${labelOf(players, side)} ${to}`).join(', ');
}
