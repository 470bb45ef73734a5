import { isComplete, type MoveReview, type Review, turningMove } from '../../core/computer/review.js';
import { otherSide } from '../../core/engine/board.js';
import { labelOf } from '../../core/engine/players.js';
import { endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import { describeChoice } from '../play/hint-messages.js';

export function markOf(verdict: MoveReview | undefined): string {
  if (verdict?.mark) return { slip: '?', blunder: '??' }[verdict.mark];
  return verdict?.doubtful ? '?!' : '';
}

/** Empty for a move that changed nothing, as far as is known. */
export function describeMoveReview(
  record: GameRecord,
  { index, best, mark, doubtful, before }: MoveReview,
): string {
  if (!best || !(mark || doubtful)) return '';
  const better = describeChoice(record, positionAfter(record, index), best);
  if (!mark) return `Perhaps a mistake, though that is not certain. Try ${better}.`;
  if (mark === 'slip') return `A slip: it lets a win go for a draw. The win was ${better}.`;
  return before === 'draw'
    ? `A blunder: it loses a drawn game. The draw was ${better}.`
    : `A blunder: it loses a won game. The win was ${better}.`;
}

/** The game's story in a sentence or two, or that it is still to come. */
export function describeTurningMove(record: GameRecord, review: Review): string {
  if (record.moves.length === 0) return 'There are no moves to review.';
  const turning = turningMove(record, review);
  if (turning !== null) return `The game turned on ${describeMistake(record, review, turning)}.`;
  if (!isComplete(record, review)) return 'Reviewing, from the last move back...';

  const outcome = review.at(-1)?.after;
  const settledAt = review.findLastIndex((verdict) => verdict?.before !== outcome) + 1;
  if (outcome && settledAt === 0) {
    if (outcome === 'draw') return 'Nobody went wrong: with best play this board is a draw.';
    const loser = labelOf(record, otherSide(outcome));
    return `Against best play, ${loser} was lost from the first move. A rematch swaps sides.`;
  }
  let known = 'The game is too deep to be sure where it turned.';
  if (outcome && settledAt < review.length) {
    const state =
      outcome === 'draw' ? 'it was a draw with best play' : `${labelOf(record, outcome)} could force a win`;
    known = `From move ${settledAt + 1} on, ${state}. Before that it is too deep to be sure.`;
  }
  const suspect = review.findLast(
    (verdict) =>
      verdict?.doubtful && record.moves[verdict.index].side !== (endingOf(record)?.winner ?? outcome),
  );
  return suspect
    ? `${known} It may have turned on ${describeMistake(record, review, suspect.index)}.`
    : known;
}

function describeMistake(record: GameRecord, review: Review, index: number): string {
  const { side, to } = record.moves[index];
  return `move ${index + 1}: ${labelOf(record, side)} played ${to}, not ${review[index]?.best}`;
}
