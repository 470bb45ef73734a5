import { DEFAULT_SIZE } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import { positionAfter } from '../../engine/record.js';
import type { MoveReview, Review } from './move-review.js';
import { Reviewer, unexamined } from './reviewer.js';

/** In positions, not time, so that a game gets the same review on every machine. */
const REVIEW_NODES = 40_000_000;
/** Of a very long game, this many moves at each end are examined. */
const EXAMINED = 150;

export interface ReviewOptions {
  readonly cancelled?: () => boolean;
  readonly nodes?: number;
  /** What an earlier run yielded before it was stopped. This one goes on from there. */
  readonly known?: Review;
}

/** Yields a review for each move, the last first, since each proof helps the one before it. */
export function* reviewGame(
  game: Game,
  { cancelled, nodes = REVIEW_NODES, known = [] }: ReviewOptions = {},
): Generator<MoveReview> {
  const { length } = game.moves;
  const last = game.moves.findLastIndex((_, index) => !known[index]);
  if (last < 0) return;
  // A position takes longer to look at on a larger board.
  const share = Math.min(1, (DEFAULT_SIZE / game.board.grid.length) ** 2);
  const reviewer = new Reviewer(nodes * share, Math.min(length, 2 * EXAMINED), cancelled);
  let after = known[last + 1]?.before ?? reviewer.prove(game.moves[last].position);
  for (let index = last; index >= 0; index--) {
    const move = game.moves[index];
    const isExamined = index < EXAMINED || index >= length - EXAMINED;
    const assessment = isExamined
      ? reviewer.review(positionAfter(game, index), move, after)
      : unexamined(move, after);
    // A search cut short would give another review than a whole one.
    if (cancelled?.()) return;
    yield { index, ...assessment };
    after = assessment.before;
  }
}

/** The whole review, in the order of the moves. */
export function wholeReview(game: Game, nodes: number = REVIEW_NODES): MoveReview[] {
  return [...reviewGame(game, { nodes })].reverse();
}
