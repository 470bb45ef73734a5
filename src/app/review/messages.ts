import type { Reason } from '../../core/computer/reasons/reason.js';
import { isComplete, type MoveReview, type Review, turningMove } from '../../core/computer/review.js';
import { otherSide, type Side } from '../../core/engine/board.js';
import { labelOf, type Players } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { plural } from '../../core/text/numbers.js';
import { joinSentences } from '../base/sentences.js';
import { describeReason } from '../reasons/messages.js';

export const TURNED_HERE = 'The game turned here.';

/** How a game ends in which Blue has this margin. */
export function describeMargin(players: Players, margin: number): string {
  if (margin === 0) return 'it is a draw';
  const winner = margin > 0 ? 'blue' : 'red';
  const wins = `${labelOf(players, winner)} wins`;
  return Number.isFinite(margin)
    ? `${wins} by ${Math.abs(margin)}`
    : `${wins}, as ${labelOf(players, otherSide(winner))} burns`;
}

export function markOf(moveReview: MoveReview | undefined): string {
  if (moveReview?.mark) return { slip: '?', blunder: '??' }[moveReview.mark];
  // Not the cost itself, which beside a move would read as a mine.
  if (moveReview?.cost) return '*';
  return moveReview?.doubtful ? '?!' : '';
}

/** What is wrong with the move, and why. Empty for a move with nothing known against it. */
export function describeMoveReview(record: GameRecord, moveReview: MoveReview): string {
  const { reason, best, mark, before } = moveReview;
  if (!reason) return '';
  const better = mark ? ` The ${before === 'draw' ? 'draw' : 'win'} was ${best}.` : '';
  return `${describeFault(moveReview)}${better} ${describeReason(record, reason)}`;
}

/** What is wrong with the move, with no argument of the better one. Empty if nothing is known against it. */
function describeFault({ mark, doubtful, cost, before }: MoveReview): string {
  if (mark) return `A ${mark}: it ${describeLoss({ mark, before })}.`;
  if (cost > 0) return 'A costly move.';
  return doubtful ? 'Perhaps a mistake, though that is not certain.' : '';
}

/** What a slip or a blunder gives up. */
function describeLoss({ mark, before }: Pick<MoveReview, 'mark' | 'before'>): string {
  return mark === 'slip' ? 'lets a win go for a draw' : `loses a ${before === 'draw' ? 'drawn' : 'won'} game`;
}

/** What the move that was played and the better one each come to, as short phrases. */
export function describeMistakeMoves({ mark, before, cost, reason }: MoveReview & { reason: Reason }): {
  played: string;
  better: string;
} {
  const [played, better] = [reason.lines.worse[0], reason.lines.better[0]];
  if (!mark) {
    return cost > 0
      ? { played: `${played} costs ${plural(cost, 'point')}`, better: `${better} is better` }
      : { played: `${played} may be a mistake`, better: `${better} looks better` };
  }
  return {
    played: `${played} ${describeLoss({ mark, before })}`,
    better: `${better} ${before === 'draw' ? 'draws' : 'wins'}`,
  };
}

/** The game's story in a few sentences, or that it is still to come. */
export function describeTurningMove(record: GameRecord, review: Review): string {
  if (record.moves.length === 0) return 'There are no moves to review.';
  const turning = turningMove(record, review);
  if (!isComplete(record, review) && turning === null) return 'Reviewing, from the last move back...';
  const outcome = review.at(-1)?.after;
  const winner = endingOf(record)?.winner ?? outcome;
  const loser = winner && winner !== 'draw' ? otherSide(winner) : undefined;
  const costliest = isComplete(record, review) ? describeCostliest(record, review, loser) : undefined;
  if (turning !== null)
    return joinSentences(`The game turned on ${describeMistake(record, turning)}.`, costliest);

  if (loser && outcome && outcome !== winner) {
    const chance = outcome === 'draw' ? 'drawn' : 'won';
    return joinSentences(
      `${labelOf(record, loser)} resigned a game that could still be ${chance}.`,
      costliest,
    );
  }
  const settledAt = review.findLastIndex((moveReview) => moveReview?.before !== outcome) + 1;
  if (outcome && settledAt === 0) {
    if (outcome === 'draw') {
      return costliest
        ? `With best play this board is a draw. ${costliest}`
        : 'Nobody went wrong: with best play this board is a draw.';
    }
    const lost = `Against best play, ${labelOf(record, otherSide(outcome))} was lost from the first move.`;
    return costliest ? joinSentences(costliest, lost) : joinSentences(lost, 'A rematch swaps sides.');
  }
  let known = 'The game is too deep to be sure where it turned.';
  if (outcome && settledAt < review.length) {
    const state =
      outcome === 'draw' ? 'it was a draw with best play' : `${labelOf(record, outcome)} could force a win`;
    known = `From move ${settledAt + 1} on, ${state}. Before that it is too deep to be sure.`;
  }
  if (costliest) return joinSentences(costliest, known);
  const suspect = review.findLast(
    (moveReview) => moveReview?.doubtful && record.moves[moveReview.index].side !== winner,
  );
  return joinSentences(known, suspect && `It may have turned on ${describeMistake(record, suspect.index)}.`);
}

/** The loser's costly moves, costliest first. With no loser, those of the side that made the costliest. */
function describeCostliest(record: GameRecord, review: Review, loser?: Side): string | undefined {
  const sideOf = ({ index }: MoveReview): Side => record.moves[index].side;
  const costly = review
    .flatMap((moveReview) => (moveReview?.cost ? moveReview : []))
    .sort((a, b) => b.cost - a.cost || a.index - b.index);
  const [worst, ...others] = costly.filter(
    (moveReview) => sideOf(moveReview) === (loser ?? sideOf(costly[0])),
  );
  if (!worst) return undefined;
  const numbers = others.map(({ index }) => index + 1).sort((a, b) => a - b);
  const also =
    numbers.length > 0 ? `; see also ${numbers.length > 1 ? 'moves' : 'move'} ${numbers.join(' and ')}` : '';
  return `Move ${worst.index + 1} cost ${labelOf(record, sideOf(worst))} ${plural(worst.cost, 'point')}${also}.`;
}

/** Without the better move, which the player may want to find. */
function describeMistake(record: GameRecord, index: number): string {
  const { side, to } = record.moves[index];
  return `move ${index + 1}, when ${labelOf(record, side)} played ${to}`;
}
