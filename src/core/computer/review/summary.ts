// What a review adds up to. All of it makes sense while the review is still coming in.
import { SIDES, type Side } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import { uncatchable } from '../../engine/lead.js';
import { levelOf, peopleIn } from '../../engine/players.js';
import { endingOf, type GameRecord, positionAfter } from '../../engine/record.js';
import { isComplete, type MoveReview, type Review } from './move-review.js';

/** What a mistake counts for that leads to a burn or misses one, which has no price in points. */
export const BURN_POINTS = 10;
const MOST_MOMENTS = 3;

export interface PointsGivenAway {
  readonly points: number;
  /** False if some move's loss is not proved, so that there may be more. */
  readonly isExact: boolean;
}

/** Whether the move's loss counts: it does not once a lead cannot be caught. */
export function countsPoints(game: Game, index: number): boolean {
  return !uncatchable(positionAfter(game, index));
}

export function pointsGivenAway(game: Game, review: Review, side: Side): PointsGivenAway {
  const counted = game.moves.flatMap((move, index) =>
    move.side === side && countsPoints(game, index) ? [review[index]] : [],
  );
  return {
    points: counted.reduce((sum, moveReview) => sum + (moveReview ? provedPoints(moveReview) : 0), 0),
    isExact: counted.every((moveReview) => moveReview !== undefined && moveReview.loss !== null),
  };
}

/** What the move is proved to have given away, at the least. */
function provedPoints({ loss, cost }: MoveReview): number {
  const points = loss ?? cost;
  return points === Infinity ? BURN_POINTS : points;
}

/**
 * The index of the mistake that settled the game, which is the last one to change the result. Null if there is none, or
 * if it was the winner's: then the game turned where nothing is proved.
 */
export function turningMove(game: GameRecord, review: Review): number | null {
  const winner = endingOf(game)?.winner;
  const last = review.findLast((moveReview) => moveReview?.mark);
  return last && game.moves[last.index].side !== winner ? last.index : null;
}

/** The side's mistakes that are worth teaching, three at most: the turning move, and then the costliest. */
export function clearMistakes(game: GameRecord, review: Review, side: Side): MoveReview[] {
  const turning = turningMove(game, review);
  return review
    .flatMap((each) => (each?.mistake === 'clear' && game.moves[each.index].side === side ? each : []))
    .sort(
      (a, b) =>
        Number(b.index === turning) - Number(a.index === turning) || b.cost - a.cost || b.index - a.index,
    )
    .slice(0, MOST_MOMENTS);
}

/** The sides in the order that their mistakes matter: a person's before the computer's, and then the loser's first. */
function sidesToTeach(game: GameRecord): Side[] {
  const rank = (side: Side): number =>
    2 * Number(!!levelOf(game, side)) + Number(side === endingOf(game)?.winner);
  return SIDES.toSorted((a, b) => rank(a) - rank(b));
}

/** The indexes of the moves to go through: for each side in turn, its clear mistakes and the move that turned the game. */
export function keyMoments(game: GameRecord, review: Review): number[] {
  const turning = turningMove(game, review);
  return sidesToTeach(game).flatMap((side) => {
    const clear = clearMistakes(game, review, side).map(({ index }) => index);
    return turning !== null && game.moves[turning].side === side ? [...new Set([...clear, turning])] : clear;
  });
}

/** A person who lost with no clear mistake. */
export function loserWithNoClearMistake(game: GameRecord, review: Review): Side | undefined {
  const winner = endingOf(game)?.winner;
  return peopleIn(game).find(
    (side) => winner && side !== winner && clearMistakes(game, review, side).length === 0,
  );
}

/** The index of the move that a review opens on. Undefined if there is none, or if it may still turn out to be another. */
export function openingMoment(game: GameRecord, review: Review): number | undefined {
  const moments = keyMoments(game, review);
  const turning = turningMove(game, review) ?? undefined;
  const isWatched = (index: number): boolean =>
    peopleIn(game).length === 0 || !levelOf(game, game.moves[index].side);
  const taught = loserWithNoClearMistake(game, review)
    ? undefined
    : moments.find((index) => review[index]?.mistake === 'clear' && isWatched(index));
  if (isComplete(game, review)) return taught ?? turning;
  return taught === turning ? taught : undefined;
}
