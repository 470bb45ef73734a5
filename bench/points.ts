import { generateBoard } from '../src/core/boards/generate.js';
import { wholeReview } from '../src/core/computer/review/review-game.js';
import { SIDES } from '../src/core/engine/board.js';
import { LEVELS, type Level } from '../src/core/engine/levels.js';
import { DEFAULT_STALL_LIMIT } from '../src/core/engine/start.js';
import {
  HIGHEST_LEVEL_NAMED,
  levelLike,
  POINTS_LOST_BY_LEVEL,
  pointsLostIn,
  RECENT_GAMES,
} from '../src/core/training/points-lost.js';
import { playerAt } from './levels.js';
import { report } from './report.js';
import { benchSeeds, percent, playOut } from './self-play.js';

/** Each game gives two figures, one for each side. The top levels are slow, and vary little. */
const GAMES: Record<Level, number> = { 1: 50, 2: 50, 3: 50, 4: 50, 5: 50, 6: 50, 7: 20, 8: 10 };
/** In place of their time, so that the games are the same on every machine. */
const NODES: Partial<Record<Level, number>> = { 7: 1_000_000, 8: 4_500_000 };

const inTenths = (value: number): number => Math.round(10 * value) / 10;
const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The points that each level gives away against itself, counted as a person's are. A stated figure must be within two standard errors. */
export function points(): void {
  for (const level of LEVELS) {
    const player = playerAt(level, NODES[level]);
    const games = benchSeeds(GAMES[level]).map((seed) => {
      const board = generateBoard(8, seed);
      const game = {
        board,
        stallLimit: DEFAULT_STALL_LIMIT,
        moves: playOut(board, { blue: player, red: player }),
      };
      return { game, review: wholeReview(game) };
    });
    const figures = SIDES.flatMap((side) =>
      games.flatMap(({ game, review }) => pointsLostIn(game, review, side)?.points ?? []),
    );
    const average = mean(figures);
    const spread = Math.sqrt(mean(figures.map((figure) => (figure - average) ** 2)));
    const stated = POINTS_LOST_BY_LEVEL.at(level - 1);
    const allowed = (2 * spread) / Math.sqrt(figures.length);
    report(
      `points that level ${level} gives away`,
      average,
      'a game',
      stated ? { least: inTenths(stated - allowed), most: inTenths(stated + allowed) } : {},
      `${figures.length} figures, standard deviation ${spread.toFixed(1)}`,
    );
    const named = figures
      .slice(RECENT_GAMES - 1)
      .map((_, first) => levelLike(mean(figures.slice(first, first + RECENT_GAMES))));
    const own = Math.min(level, HIGHEST_LEVEL_NAMED);
    const exactly = percent(named.map((each) => each === own)).toFixed(0);
    const nearly = percent(named.map((each) => Math.abs(each - own) <= 1));
    report('  ten games name it, or one next to it', nearly, '%', {}, `itself in ${exactly}%`);
  }
}
