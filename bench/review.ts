import fs from 'node:fs';
import path from 'node:path';
import { generateBoard } from '../src/core/boards/generate.js';
import { advise } from '../src/core/computer/levels.js';
import { wholeReview } from '../src/core/computer/review/review-game.js';
import { clearMistakes } from '../src/core/computer/review/summary.js';
import { DEFAULT_SIZE, MAX_SIZE, otherSide } from '../src/core/engine/board.js';
import type { Game } from '../src/core/engine/game.js';
import type { Level } from '../src/core/engine/levels.js';
import { endingOf } from '../src/core/engine/record.js';
import { usualStart } from '../src/core/engine/start.js';
import { writeRecord } from '../src/core/notation/write.js';
import { PROGRAM, peakMemory, scratch } from './processes.js';
import { median, report } from './report.js';
import { benchSeeds, type Player, percent, playOut } from './self-play.js';

const GAMES = 100;
const LEVELS: readonly Level[] = [3, 4, 5, 6];

const playerAt =
  (level: Level): Player =>
  (position) =>
    advise(position, level).move;

/** Each of the sixteen pairings of levels 3 to 6 in turn. */
export function gameOn(seed: string, number: number): Game {
  return gameOfSize(DEFAULT_SIZE, seed, number);
}

function gameOfSize(size: number, seed: string, number: number): Game {
  const board = generateBoard(size, seed);
  const [blue, red] = [number, number >> 2].map((turn) => playerAt(LEVELS[turn % LEVELS.length]));
  return { ...usualStart(board), moves: playOut(board, { blue, red }) };
}

export function review(): void {
  const runs = benchSeeds(GAMES)
    .map(gameOn)
    .map((game) => {
      const began = process.cpuUsage();
      const moves = wholeReview(game);
      const { user, system } = process.cpuUsage(began);
      return { game, moves, seconds: (user + system) / 1e6 };
    });
  const exact = runs.flatMap(({ moves }) => moves.map(({ loss }) => loss !== null));
  report('moves with an exact loss', percent(exact), '%', { least: 97 }, `${exact.length} moves`);
  const taught = runs.flatMap(({ game, moves }) => {
    const winner = endingOf(game)?.winner;
    return winner ? clearMistakes(game, moves, otherSide(winner)).length > 0 : [];
  });
  report('losers with a mistake worth teaching', percent(taught), '%', {}, `${taught.length} losers`);

  const [slowest] = runs.toSorted((a, b) => b.seconds - a.seconds);
  report('processor time of a review, median', median(runs.map(({ seconds }) => seconds)), 's');
  report('processor time of a review, most', slowest.seconds, 's');
  for (const game of [slowest.game, gameOfSize(MAX_SIZE, benchSeeds(1)[0], 0)]) {
    const file = path.join(scratch, 'review.txt');
    fs.writeFileSync(file, writeRecord(game));
    const size = game.board.grid.length;
    report(`peak memory of a review on ${size}x${size}`, peakMemory([PROGRAM, 'review', file]), 'MB', {
      most: 250,
    });
  }
}
