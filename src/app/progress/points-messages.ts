// The points that the player gives away, in words.
import { peopleIn } from '../../core/engine/players.js';
import type { GameRecord } from '../../core/engine/record.js';
import { plural } from '../../core/text/numbers.js';
import {
  type GamePoints,
  type MeasuredGame,
  perMoveIn,
  RECENT_GAMES,
  trendOf,
  type WhyNoNumber,
  whyNoNumber,
} from '../../core/training/points-lost.js';
import type { Progress } from '../../core/training/progress.js';
import { joinSentences } from '../base/sentences.js';
import { isLogged, levelToTry } from './ladder.js';

const NO_NUMBER: Record<WhyNoNumber, string> = {
  size: 'points given away are counted only on 8 by 8',
  helped: 'points given away are not counted after a hint or an undo',
  'no-moves': 'it ended before a move of yours could count',
  unproved: 'most of your moves were too deep to prove',
};

export const LEVEL_RULE = 'Up after a win, and down after two losses in a row.';

/** For the end of a game against the computer. Undefined until it is known. */
export function describeGamePoints(progress: Progress, record: GameRecord): string | undefined {
  if (!isLogged(progress, record)) return undefined;
  const { review } = progress.ladder.get(record.id) ?? {};
  const why = whyNoNumber(record, peopleIn(record)[0]) ?? review?.whyNoNumber;
  if (why) return `No number: ${NO_NUMBER[why]}.`;
  const lost = review?.pointsLost;
  if (lost?.losesBy) return `You played perfectly. This side of the board loses by ${lost.losesBy}.`;
  const { games, perMove } = progress.pointsLost;
  const usual = games.length > 1 && perMove !== undefined ? `Your average is ${perMove.toFixed(1)}.` : '';
  return lost && joinSentences(`You gave away ${amountOf(lost)}.`, usual);
}

export function describeAverage({ pointsLost: { perMove, average }, ladder }: Progress): string {
  if (perMove !== undefined) return `You give away ${perMove.toFixed(1)} points a move.`;
  if (average !== undefined) return `You give away ${plural(Math.round(average), 'point')} a game.`;
  return ladder.games.length > 0
    ? 'None of your games has a number yet.'
    : 'Finish a game against the computer, on an 8 by 8 board with no hint or undo, to see how many points you give away.';
}

/** What the average is made of, what there is to beat, and why the last game is not in it. */
export function explainAverage({ pointsLost: { games, best }, ladder }: Progress): string {
  const trend = trendOf(games);
  const why = ladder.games.at(-1)?.review?.whyNoNumber;
  const count = Math.min(games.length, RECENT_GAMES);
  return joinSentences(
    count > 0 ? `That is against perfect play, over your last ${count > 1 ? `${count} games` : 'game'}.` : '',
    trend &&
      `Your last ${trend.games} make ${trend.later.toFixed(1)}, and the ${trend.games} before them ${trend.earlier.toFixed(1)}.`,
    count > 1 && best !== undefined ? `Your best whole game gave away ${best}.` : '',
    why && `Your last game has no number: ${NO_NUMBER[why]}.`,
  );
}

export function describeMeasuredGame({ level, lost }: MeasuredGame): string {
  return `Against level ${level}, you gave away ${amountOf(lost)}.`;
}

export function suggestLevel(progress: Progress): string {
  return `Play level ${levelToTry(progress)}`;
}

/** Empty if nothing is left to do. */
export function describeBacklog(count: number): string {
  return count > 0 ? `Looking over your games: ${count} to go...` : '';
}

/** The points a move. A plus says that there may be more. */
export function figureOf(game: MeasuredGame): string {
  return `${perMoveIn([game])?.toFixed(1) ?? '?'}${game.lost.isExact ? '' : '+'}`;
}

function amountOf(lost: GamePoints): string {
  const { points, isExact } = lost;
  if (points === 0) return isExact ? 'no points' : 'no points that could be proved';
  const perMove = perMoveIn([{ lost }]);
  const rate = perMove ? `, ${perMove.toFixed(1)} a move` : '';
  return `${isExact ? '' : 'at least '}${plural(points, 'point')}${rate}`;
}
