// What a review says about one move.

import type { Reason } from '../../core/computer/reasons/reason.js';
import type { MoveReview, ProvedEnd } from '../../core/computer/review/move-review.js';
import { countsPoints } from '../../core/computer/review/summary.js';
import { marginFor } from '../../core/computer/solver/margins.js';
import { otherSide } from '../../core/engine/board.js';
import { burns, type Game } from '../../core/engine/game.js';
import { labelOf, type Players } from '../../core/engine/players.js';
import { plural } from '../../core/text/numbers.js';
import { joinSentences } from '../base/sentences.js';
import { describeImprovement } from '../reasons/better-move-messages.js';
import { describeReason, describeReasonBriefly } from '../reasons/messages.js';

export const TURNED_HERE = 'The game turned here.';

const RESULTS_LOST = { slip: 'the win', blunder: 'the game' };

/** How the game ends with best play, as far as that is proved. Empty if nothing is. */
export function describeProvedEnd(players: Players, { outcome, margin }: ProvedEnd): string {
  if (!outcome) return '';
  if (outcome === 'draw') return 'it is a draw';
  const wins = `${labelOf(players, outcome)} wins`;
  if (margin === null) return wins;
  return Number.isFinite(margin)
    ? `${wins} by ${Math.abs(margin)}`
    : `${wins}, as ${labelOf(players, otherSide(outcome))} burns`;
}

/** To follow the move: "costs 9 points and the game". Empty if nothing is held against it. */
export function describeLoss(game: Game, { index, loss, cost, mark, mistake, after }: MoveReview): string {
  const move = game.moves[index];
  if (!mark && !countsPoints(game, index)) return '';
  if (mistake && burns(move)) return 'burns';
  if (mistake === 'likely') return 'looks like a mistake';
  const points = loss ?? cost;
  if (points === Infinity && !mark)
    return marginFor(move.side, after.margin ?? 0) === -Infinity ? 'leads to a burn' : 'misses a forced burn';
  const amount = `${loss === null ? 'at least ' : ''}${plural(points, 'point')}`;
  const lost = [points > 0 && points < Infinity && amount, mark && RESULTS_LOST[mark]].filter(Boolean);
  return lost.length > 0 ? `costs ${lost.join(' and ')}` : '';
}

/** The same for a list of moves, in ever shorter words. */
export function describeLossBriefly(game: Game, moveReview: MoveReview): string[] {
  const whole = describeLoss(game, moveReview);
  const points = moveReview.loss ?? moveReview.cost;
  if (!whole) return [];
  if (moveReview.mistake === 'likely') return [whole, 'doubtful'];
  if (points === 0 || points === Infinity) return [whole, 'mistake'];
  const number = `costs ${points}${moveReview.loss === null ? '+' : ''}`;
  return moveReview.mark ? [`${number} and ${RESULTS_LOST[moveReview.mark]}`, number] : [number];
}

/** What the move that was played and the better one each come to, as short phrases. */
export function describeMistakeMoves(
  game: Game,
  moveReview: MoveReview,
): { played: string; playedBriefly: string; better: string } {
  const { to } = game.moves[moveReview.index];
  return {
    played: `${to} ${describeLoss(game, moveReview)}`,
    playedBriefly: `${to} ${describeLossBriefly(game, moveReview).at(-1)}`,
    better: `${moveReview.best} ${describeBetter(moveReview)}`,
  };
}

/** To follow the better move and its number, which a reason with no idea would only repeat. */
export function describeWhyBetter(players: Players, reason: Reason): string {
  return reason.idea ? describeReason(players, reason) : 'No short reason is proved: compare the two lines.';
}

/** For a small window: the better move, its number and its idea. */
export function describeBetterBriefly(players: Players, moveReview: MoveReview): string {
  const { best, reason } = moveReview;
  return joinSentences(
    `${best} ${describeBetter(moveReview)}.`,
    reason?.idea && describeReasonBriefly(players, reason),
  );
}

function describeBetter({ mark, before, reason }: MoveReview): string {
  if (reason?.margins && reason.margins.better > reason.margins.worse)
    return describeImprovement(reason.margins);
  if (!mark) return 'looks better';
  return before.outcome === 'draw' ? 'draws' : 'wins';
}
