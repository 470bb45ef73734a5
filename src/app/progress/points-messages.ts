// The points that the player gives away, in words.
import type { PointsGivenAway } from '../../core/computer/review/summary.js';
import type { Level } from '../../core/engine/levels.js';
import type { GameRecord } from '../../core/engine/record.js';
import { plural } from '../../core/text/numbers.js';
import {
  GAMES_FOR_LEVEL,
  HIGHEST_LEVEL_NAMED,
  type PointsLost,
  RECENT_GAMES,
  trendOf,
} from '../../core/training/points-lost.js';
import type { Progress } from '../../core/training/progress.js';
import { joinSentences } from '../base/sentences.js';
import { evenLevel, isLogged, levelToTry } from './ladder.js';

const NO_GAMES =
  'Finish a game against the computer, on an 8 by 8 board with no hint or undo, to see how many points you give away.';

/** For the end of a game. Undefined until it is known, and for a game that has no such number. */
export function describeGamePoints(progress: Progress, record: GameRecord): string | undefined {
  const lost = isLogged(progress, record) && progress.ladder.get(record.id)?.review?.pointsLost;
  if (!lost) return undefined;
  const { games, average = 0, level } = progress.pointsLost;
  const usual = `Your average is ${Math.round(average)}${likeLevel(level)}.`;
  return joinSentences(`You gave away ${amountOf(lost)}.`, games.length > 1 ? usual : '');
}

export function describeAverage({ games, average, level }: PointsLost): string {
  if (average === undefined) return NO_GAMES;
  if (games.length === 1) return `You gave away ${amountOf(games[0])} in your first game.`;
  return `You give away ${plural(Math.round(average), 'point')} a game${likeLevel(level)}.`;
}

/** What the average is made of, and what there is to beat or to wait for. */
export function explainAverage({ games, best, level }: PointsLost): string {
  const trend = trendOf(games);
  if (games.length === 0) return '';
  const isAverage = games.length > 1;
  return joinSentences(
    `That is against perfect play${isAverage ? `, over your last ${Math.min(games.length, RECENT_GAMES)} games` : ''}.`,
    trend &&
      `Your last ${trend.games} average ${Math.round(trend.later)}, and the ${trend.games} before them ${Math.round(trend.earlier)}.`,
    isAverage && best !== undefined ? `Your best is ${best}.` : '',
    level ? '' : `Play ${GAMES_FOR_LEVEL - games.length} more to see which level you play like.`,
  );
}

export function suggestLevel(progress: Progress): string {
  return `Play level ${levelToTry(progress)}${evenLevel(progress) ? ' for an even game' : ''}`;
}

/** Empty if nothing is left to do. */
export function describeBacklog(count: number): string {
  return count > 0 ? `Looking over your games: ${count} to go...` : '';
}

/** A plus says that there may be more. */
export function figureOf({ points, isExact }: PointsGivenAway): string {
  return `${points}${isExact ? '' : '+'}`;
}

function likeLevel(level: Level | undefined): string {
  return level ? `, like level ${level}${level === HIGHEST_LEVEL_NAMED ? ' or above' : ''}` : '';
}

function amountOf({ points, isExact }: PointsGivenAway): string {
  if (isExact) return points === 0 ? 'no points' : plural(points, 'point');
  return points === 0 ? 'no points that could be proved' : `at least ${plural(points, 'point')}`;
}
