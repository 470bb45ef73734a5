// The points that a person gives away in a game, and the level of the computer that gives away as many.
import type { Review } from '../computer/review/move-review.js';
import { countsPoints, type PointsGivenAway, pointsGivenAway } from '../computer/review/summary.js';
import { DEFAULT_SIZE, pointsLeft, type Side } from '../engine/board.js';
import { LEVELS, type Level } from '../engine/levels.js';
import { type GameRecord, positionAfter } from '../engine/record.js';

/** The average is of this many games, the last ones. */
export const RECENT_GAMES = 10;
/** One game differs too much from the next to tell a level from fewer than this. */
export const GAMES_FOR_LEVEL = 3;

/** What levels 1, 2 and so on give away in a game against themselves. The benchmark `points` measures and checks them. */
export const POINTS_LOST_BY_LEVEL: readonly number[] = [76, 39, 16.7, 9.8, 5, 3.2];
/** Those above it give away about as little, so the number cannot tell them from it. */
export const HIGHEST_LEVEL_NAMED: Level = LEVELS[POINTS_LOST_BY_LEVEL.length - 1];

export interface PointsLost {
  /** Oldest first. */
  readonly games: readonly PointsGivenAway[];
  /** Undefined with no games. */
  readonly average: number | undefined;
  /** The fewest in a game of which every move is proved. */
  readonly best: number | undefined;
  /** The level that plays most like this, up to `HIGHEST_LEVEL_NAMED`. */
  readonly level: Level | undefined;
}

/** Whether a finished game's number can be compared with other games'. */
export function isComparable(game: GameRecord): boolean {
  const { grid } = game.board;
  // Giving up at once would otherwise make a perfect game.
  const isCutShort = game.resigned && pointsLeft(positionAfter(game).grid) > pointsLeft(grid) / 2;
  return grid.length === DEFAULT_SIZE && !game.helped && !isCutShort;
}

/** Undefined unless the game is comparable, and most of the side's moves are proved. */
export function pointsLostIn(game: GameRecord, review: Review, side: Side): PointsGivenAway | undefined {
  if (!isComparable(game)) return undefined;
  const counted = review.filter((_, index) => game.moves[index].side === side && countsPoints(game, index));
  const proved = counted.filter((moveReview) => typeof moveReview?.loss === 'number');
  return proved.length > counted.length / 2 ? pointsGivenAway(game, review, side) : undefined;
}

export function sumUpPointsLost(games: readonly PointsGivenAway[]): PointsLost {
  const average = averageOf(games.slice(-RECENT_GAMES));
  const exact = games.flatMap(({ points, isExact }) => (isExact ? points : []));
  return {
    games,
    average: games.length > 0 ? average : undefined,
    best: exact.sort((a, b) => a - b).at(0),
    level: games.length >= GAMES_FOR_LEVEL ? levelLike(average) : undefined,
  };
}

/** The averages of the last games and of as many before them. Undefined while there are too few to compare. */
export function trendOf(
  all: readonly PointsGivenAway[],
): { games: number; earlier: number; later: number } | undefined {
  const games = Math.min(RECENT_GAMES, Math.floor(all.length / 2));
  if (games < GAMES_FOR_LEVEL) return undefined;
  return { games, earlier: averageOf(all.slice(-2 * games, -games)), later: averageOf(all.slice(-games)) };
}

function averageOf(games: readonly PointsGivenAway[]): number {
  return games.reduce((sum, { points }) => sum + points, 0) / games.length;
}

/** The nearest by ratio, since games differ more where more is given away. */
export function levelLike(average: number): Level {
  const figures = POINTS_LOST_BY_LEVEL;
  return LEVELS[
    figures.findIndex((figure, index) => average >= Math.sqrt(figure * (figures[index + 1] ?? 0)))
  ];
}
