import { generateBoard } from '../src/core/boards/generate.js';
import { randomFrom } from '../src/core/boards/random.js';
import { advise } from '../src/core/computer/levels.js';
import type { Board } from '../src/core/engine/board.js';
import { burns, gainOf, previews } from '../src/core/engine/game.js';
import { EASY, LEVELS, type Level } from '../src/core/engine/levels.js';
import { report } from './report.js';
import { benchSeeds, type Player, percent, playOut, scoreOf } from './self-play.js';

const BOARDS = 200;
/** A small part of what the top levels search in their time, which keeps a match short and repeatable. */
const NODES = 100_000;
const TOP = { boards: 20, nodes: 1_000_000 };

export const playerAt =
  (level: Level, nodes = NODES): Player =>
  (position) =>
    advise(position, level, { nodes }).move;

const random = randomFrom('grabber');

/** Takes the most points now, and otherwise moves at random without burning. */
export const grabber: Player = (position) => {
  const all = previews(position);
  const safe = all.filter((move) => !burns(move));
  const most = Math.max(...safe.map(gainOf));
  const choices = safe.length > 0 ? safe.filter((move) => most <= 0 || gainOf(move) === most) : all;
  return choices[random(choices.length)].to;
};

/** The first player's score, from both sides of each board. */
export function matchScore(boards: readonly Board[], first: Player, second: Player): number {
  return percent(
    boards.flatMap((board) => [
      scoreOf('blue', playOut(board, { blue: first, red: second })),
      scoreOf('red', playOut(board, { blue: second, red: first })),
    ]),
  );
}

export function levels(): void {
  const boards = benchSeeds(BOARDS).map((seed) => generateBoard(8, seed));
  const games = `${2 * BOARDS} games`;
  report(
    'a grabber of points against level 1',
    matchScore(boards, grabber, playerAt(1)),
    '%',
    { least: 50 },
    games,
  );
  for (const [below, level] of LEVELS.slice(1, -1).entries()) {
    const score = matchScore(boards, playerAt(level), playerAt(LEVELS[below]));
    report(`level ${level} against ${LEVELS[below]}`, score, '%', { least: 60, most: 85 }, games);
  }
  const top = matchScore(boards.slice(0, TOP.boards), playerAt(8, TOP.nodes), playerAt(7, TOP.nodes / 4.5));
  report('level 8 against 7', top, '%', {}, `${2 * TOP.boards} games`);
  const easy = playerAt(EASY);
  const stalls = boards.map(
    (board) => playOut(board, { blue: easy, red: easy }).at(-1)?.position.result?.reason === 'stall',
  );
  report('stalls between two easy players', percent(stalls), '%', { most: 10 }, `${BOARDS} games`);
}
