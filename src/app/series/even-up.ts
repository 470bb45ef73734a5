import { otherSide, pointsLeft } from '../../core/engine/board.js';
import { levelOf } from '../../core/engine/players.js';
import { endingOf, type GameRecord, positionAfter } from '../../core/engine/record.js';
import { type HeadStart, headStartOf, MAX_HEAD_START } from '../../core/engine/start.js';
import { type Duel, leaderOf } from '../../core/scores/duel.js';

/** A game is lopsided if it is won by this share of the board's points, and by `LEAST_MARGIN` or more. */
const LOPSIDED = 0.25;
const LEAST_MARGIN = 4;

/**
 * The head start for a loser who was far behind: what they had, and half the margin, since a lost game runs
 * away at its end. After a duel, the margin is that of its average game. Undefined after a close game, or a burn, whose
 * scores say little.
 */
export function fittingHeadStart(record: GameRecord, duel?: Duel): HeadStart | undefined {
  const ending = endingOf(record);
  const winner = duel ? leaderOf(duel.totals) : ending?.winner;
  if (!ending || !winner || ending.reason === 'burnt') return undefined;
  const side = otherSide(winner);
  const scores = duel?.totals ?? positionAfter(record).scores;
  const margin = (scores[winner] - scores[side]) / (duel ? 2 : 1);
  if (levelOf(record, side) || margin < Math.max(LEAST_MARGIN, LOPSIDED * pointsLeft(record.board.grid)))
    return undefined;
  const points = headStartOf(record, side) - headStartOf(record, winner) + Math.round(margin / 2);
  // A winner who had too large a head start keeps a smaller one.
  if (points <= 0) return { side: winner, points: Math.max(1, -points) };
  return { side, points: Math.min(MAX_HEAD_START, points) };
}
