// What a review says about one move.

import type { MoveReview, ProvedEnd } from '../../core/computer/review/move-review.js';
import { countsPoints } from '../../core/computer/review/summary.js';
import { marginFor } from '../../core/computer/solver/margins.js';
import { otherSide } from '../../core/engine/board.js';
import { burns } from '../../core/engine/game.js';
import { labelOf, type Players } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { plural } from '../../core/text/numbers.js';
import { describeImprovement } from '../reasons/better-move-messages.js';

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
export function describeLoss(game: GameRecord, moveReview: MoveReview): string {
  const { index, loss, cost, mark, mistake, after } = moveReview;
  const move = game.moves[index];
  if (!mark && !countsPoints(game, index)) return '';
  if (mistake && burns(move)) return 'burns';
  if (mistake === 'likely') return 'looks like a mistake';
  const points = loss ?? cost;
  const result = resultLost(game, moveReview);
  if (points === Infinity && !result)
    return marginFor(move.side, after.margin ?? 0) === -Infinity ? 'leads to a burn' : 'misses a forced burn';
  const amount = `${loss === null ? 'at least ' : ''}${plural(points, 'point')}`;
  const lost = [points > 0 && points < Infinity && amount, result].filter(Boolean);
  if (lost.length > 0) return `costs ${lost.join(' and ')}`;
  return mark ? 'is a mistake' : '';
}

/** The same for a list of moves, in ever shorter words. */
export function describeLossBriefly(game: GameRecord, moveReview: MoveReview): string[] {
  const whole = describeLoss(game, moveReview);
  const points = moveReview.loss ?? moveReview.cost;
  if (!whole) return [];
  if (moveReview.mistake === 'likely') return [whole, 'doubtful'];
  if (points === 0 || points === Infinity) return [whole, 'mistake'];
  const number = `costs ${points}${moveReview.loss === null ? '+' : ''}`;
  const result = resultLost(game, moveReview);
  return result ? [`${number} and ${result}`, number] : [number];
}

/** What the move that was played and the better one each come to, as short phrases. */
export function describeMistakeMoves(
  game: GameRecord,
  moveReview: MoveReview,
): { played: string; playedBriefly: string; better: string } {
  const { to } = game.moves[moveReview.index];
  return {
    played: `${to} ${describeLoss(game, moveReview)}`,
    playedBriefly: `${to} ${describeLossBriefly(game, moveReview).at(-1)}`,
    better: `${moveReview.best} ${describeBetter(moveReview)}`,
  };
}

/** For the move that turned the game. */
export function describeTurningMove({ mistake }: MoveReview): string {
  return `The game turned here${mistake === 'clear' ? '' : ', but it was hard to see'}.`;
}

/** A result counts as lost only if the player did not get it back. */
function resultLost(game: GameRecord, { index, mark }: MoveReview): string | undefined {
  const { side } = game.moves[index];
  const ending = endingOf(game);
  if (mark === 'blunder' && ending?.winner === otherSide(side)) return 'the game';
  return mark === 'slip' && ending && ending.winner !== side ? 'the win' : undefined;
}

function describeBetter({ mark, before, reason }: MoveReview): string {
  if (reason?.margins && reason.margins.better > reason.margins.worse)
    return describeImprovement(reason.margins);
  if (!mark) return 'looks better';
  return before.outcome === 'draw' ? 'draws' : 'wins';
}
