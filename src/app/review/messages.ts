// What a review says about one move.

import type { MoveReview, ProvedEnd } from '../../core/computer/review/move-review.js';
import { countsPoints } from '../../core/computer/review/summary.js';
import { marginFor } from '../../core/computer/solver/margins.js';
import { otherSide } from '../../core/engine/board.js';
import { burns } from '../../core/engine/game.js';
import { labelOf, type Players, peopleIn } from '../../core/engine/players.js';
import { endingOf, type GameRecord } from '../../core/engine/record.js';
import { plural } from '../../core/text/numbers.js';
import type { Audience } from '../reasons/phrases.js';

export const TURNED_HERE = 'The game turned here.';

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

/** The move, and what it cost. */
export function describeMistake(game: GameRecord, moveReview: MoveReview): string {
  const excuse = moveReview.mistake === 'deep' ? ', but that was hard to see' : '';
  return `${game.moves[moveReview.index].to} ${describeLoss(game, moveReview)}${excuse}.`;
}

/** A result counts as lost only if the game really ended without it. */
function resultLost(game: GameRecord, { index, mark }: MoveReview): string | undefined {
  const { side } = game.moves[index];
  const ending = endingOf(game);
  if (mark === 'blunder' && ending?.winner === otherSide(side)) return 'the game';
  return mark === 'slip' && ending && ending.winner !== side ? 'the win' : undefined;
}

/** Someone who played the computer is "you". Two people go by their names. */
export function reviewAudience(players: Players): Audience {
  const people = peopleIn(players);
  return { players, you: people.length === 1 ? people[0] : undefined, isPlayed: true };
}
