// The points that a person gives away against the computer, counted by the move.
import type { Review } from '../computer/review/move-review.js';
import { countsPoints, type PointsGivenAway, pointsGivenAway } from '../computer/review/summary.js';
import { DEFAULT_SIZE, type Side } from '../engine/board.js';
import type { Level } from '../engine/levels.js';
import { endingOf, type GameRecord, isDecidedByScores } from '../engine/record.js';

/** The number is pooled over this many games, the last ones. */
export const RECENT_GAMES = 10;
/** One game differs too much from the next to tell a trend from fewer than this on each side. */
const GAMES_FOR_TREND = 3;

export const REASONS_FOR_NO_NUMBER = ['size', 'helped', 'no-moves', 'unproved'] as const;
export type WhyNoNumber = (typeof REASONS_FOR_NO_NUMBER)[number];

/** What is known of a game without a review. Both are undefined for a game of which only the points are left. */
export interface GameLength {
  /** The person's moves that count. */
  readonly moves?: number;
  /** Whether the scores decided it, and not a burn or a resignation. */
  readonly isWhole?: boolean;
}

export interface GamePoints extends PointsGivenAway, GameLength {
  /** Set for a loss in which no move gave anything away: the margin by which perfect play loses on that side. */
  readonly losesBy?: number;
}

export interface MeasuredGame {
  readonly id: string;
  readonly level: Level;
  readonly lost: GamePoints;
}

export interface PointsLost {
  /** Oldest first. */
  readonly games: readonly MeasuredGame[];
  /** These two are of the recent games, and undefined with none. `average` is for a game. */
  readonly perMove: number | undefined;
  readonly average: number | undefined;
  /** The fewest in a whole game of which every move is proved. */
  readonly best: number | undefined;
}

/** The reasons that are known before the review. */
export function whyNoNumber(game: GameRecord, side: Side): WhyNoNumber | undefined {
  if (game.board.grid.length !== DEFAULT_SIZE) return 'size';
  if (game.helped) return 'helped';
  return countedMoves(game, side).length === 0 ? 'no-moves' : undefined;
}

export function lengthOf(game: GameRecord, side: Side): GameLength {
  const ending = endingOf(game);
  return { moves: countedMoves(game, side).length, isWhole: ending !== null && isDecidedByScores(ending) };
}

export function pointsLostIn(game: GameRecord, review: Review, side: Side): GamePoints | WhyNoNumber {
  const counted = countedMoves(game, side);
  const proved = counted.filter((index) => typeof review[index]?.loss === 'number');
  const why = whyNoNumber(game, side) ?? (proved.length <= counted.length / 2 ? 'unproved' : undefined);
  return (
    why ?? {
      ...pointsGivenAway(game, review, side),
      ...lengthOf(game, side),
      losesBy: perfectLoss(game, review, side),
    }
  );
}

export function sumUpPointsLost(games: readonly MeasuredGame[]): PointsLost {
  const recent = games.slice(-RECENT_GAMES);
  const fewestFirst = games.map(({ lost }) => lost).sort((a, b) => a.points - b.points);
  return {
    games,
    perMove: perMoveIn(recent),
    average: recent.length > 0 ? sum(recent.map(({ lost }) => lost.points)) / recent.length : undefined,
    best: fewestFirst.find((lost) => lost.isExact && lost.isWhole !== false)?.points,
  };
}

/** All the points over all the moves, so that a short game weighs little. */
export function perMoveIn(games: readonly Pick<MeasuredGame, 'lost'>[]): number | undefined {
  const known = games.map(({ lost }) => lost).filter(({ moves }) => moves);
  return known.length > 0
    ? sum(known.map(({ points }) => points)) / sum(known.map(({ moves = 0 }) => moves))
    : undefined;
}

/** The points a move in the last games, and in as many before them. Undefined while there are too few to compare. */
export function trendOf(
  all: readonly MeasuredGame[],
): { games: number; earlier: number; later: number } | undefined {
  const games = Math.min(RECENT_GAMES, Math.floor(all.length / 2));
  if (games < GAMES_FOR_TREND) return undefined;
  const [earlier, later] = [perMoveIn(all.slice(-2 * games, -games)), perMoveIn(all.slice(-games))];
  return earlier === undefined || later === undefined ? undefined : { games, earlier, later };
}

/** The indexes of the side's moves whose loss counts. */
function countedMoves(game: GameRecord, side: Side): number[] {
  return game.moves.flatMap((move, index) => (move.side === side && countsPoints(game, index) ? index : []));
}

function perfectLoss(game: GameRecord, review: Review, side: Side): number | undefined {
  const { winner } = endingOf(game) ?? {};
  const isPerfect = game.moves.every((move, index) => move.side !== side || review[index]?.loss === 0);
  const margin = Math.abs(review[0]?.before.margin ?? Infinity);
  return winner && winner !== side && isPerfect && lengthOf(game, side).isWhole && margin < Infinity
    ? margin
    : undefined;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
