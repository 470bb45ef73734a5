// What a review says about the whole game.
import { isComplete, type Review } from '../../core/computer/review/move-review.js';
import {
  BURN_POINTS,
  countsPoints,
  loserWithNoClearMistake,
  type PointsGivenAway,
  pointsGivenAway,
  turningMove,
} from '../../core/computer/review/summary.js';
import { type BySide, otherSide, SIDES, type Side } from '../../core/engine/board.js';
import { labelOf } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { plural } from '../../core/text/numbers.js';
import { joinSentences } from '../base/sentences.js';

/** The game's story in a few sentences, or that it is still to come. */
export function describeGame(record: GameRecord, review: Review): string {
  if (record.moves.length === 0) return 'There are no moves to review.';
  if (!isComplete(record, review)) return 'Reviewing, from the last move back...';
  const loser = loserWithNoClearMistake(record, review);
  return joinSentences(describeTurn(record, review), loser && describeNoClearMistake(record, review, loser));
}

/** It names no better move, which the player may want to find. */
function describeTurn(record: GameRecord, review: Review): string {
  const turning = turningMove(record, review);
  if (turning !== null) {
    const { side, to } = record.moves[turning];
    return `The game turned on move ${turning + 1}, when ${labelOf(record, side)} played ${to}.`;
  }
  const outcome = review.at(-1)?.after.outcome;
  const winner = endingOf(record)?.winner;
  if (winner && outcome && outcome !== winner) {
    const chance = outcome === 'draw' ? 'drawn' : 'won';
    return `${labelOf(record, otherSide(winner))} resigned a game that could still be ${chance}.`;
  }
  const settledAt = review.findLastIndex((moveReview) => moveReview?.before.outcome !== outcome) + 1;
  if (!outcome || settledAt === review.length) return 'The game is too deep to be sure where it turned.';
  if (settledAt === 0) {
    return outcome === 'draw'
      ? 'With best play this board is a draw.'
      : `With best play this board is a win for ${labelOf(record, outcome)}.`;
  }
  const state =
    outcome === 'draw' ? 'it was a draw with best play' : `${labelOf(record, outcome)} could force a win`;
  return `From move ${settledAt + 1} on, ${state}. Before that it is too deep to be sure.`;
}

function describeNoClearMistake(record: GameRecord, review: Review, side: Side): string {
  const name = labelOf(record, side);
  const mistakes = review.flatMap((each) =>
    each?.mistake && record.moves[each.index].side === side ? each : [],
  );
  if (pointsGivenAway(record, review, side).isExact) {
    return mistakes.length > 0
      ? `${name} missed nothing that was easy to see.`
      : `${name} played well, with no real mistake.`;
  }
  const likely = mistakes.findLast(({ mistake }) => mistake === 'likely');
  return `No clear mistake by ${name} was found${likely ? `, but move ${likely.index + 1} looks like one` : ''}.`;
}

/** For a heading. A plus says that there may be more. */
export function listPointsGivenAway(record: GameRecord, review: Review, names: BySide<string>): string {
  const amount = ({ points, isExact }: PointsGivenAway): string => {
    if (isExact) return `${points}`;
    return points > 0 ? `${points}+` : '?';
  };
  const amounts = SIDES.map((side) => `${names[side]} ${amount(pointsGivenAway(record, review, side))}`);
  return `given away: ${amounts.join(', ')}`;
}

/** A side is left out if nothing is proved of it. */
export function describePointsGivenAway(record: GameRecord, review: Review): string {
  const sentences = SIDES.map((side) => {
    const { points, isExact } = pointsGivenAway(record, review, side);
    if (!isExact && points === 0) return '';
    return `${labelOf(record, side)} gave away ${isExact ? '' : 'at least '}${plural(points, 'point')}.`;
  });
  const hasBurn = review.some(
    (each) => each && (each.loss ?? each.cost) === Infinity && countsPoints(record, each.index),
  );
  return joinSentences(...sentences, hasBurn ? `A burn counts as ${BURN_POINTS}.` : '');
}
