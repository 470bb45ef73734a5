import { otherSide, pointsLeft } from '../../core/engine/board.js';
import { levelOf } from '../../core/engine/players.js';
import { endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import { type HeadStart, headStartOf, MAX_HEAD_START } from '../../core/engine/start.js';

/** A game is lopsided if it is won by this share of the board's points, and by `LEAST_MARGIN` or more. */
const LOPSIDED = 0.25;
const LEAST_MARGIN = 4;

/**
 * The head start for a loser who was far behind: what they had, and half the margin, since a lost game runs
 * away at its end. Undefined after a close game, or a burn, whose scores say little.
 */
export function fittingHeadStart(record: GameRecord): HeadStart | undefined {
  const ending = endingOf(record);
  if (!ending?.winner || ending.reason === 'burnt') return undefined;
  const side = otherSide(ending.winner);
  const { scores } = positionAfter(record);
  const margin = scores[ending.winner] - scores[side];
  if (levelOf(record, side) || margin < Math.max(LEAST_MARGIN, LOPSIDED * pointsLeft(record.board.grid)))
    return undefined;
  const points = headStartOf(record, side) - headStartOf(record, ending.winner) + Math.round(margin / 2);
  // A winner who had too large a head start keeps a smaller one.
  if (points <= 0) return { side: ending.winner, points: Math.max(1, -points) };
  return { side, points: Math.min(MAX_HEAD_START, points) };
}
