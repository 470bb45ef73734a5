import { generateBoard } from '../src/boards/generate.js';
import { advise } from '../src/computer/levels.js';
import type { Level } from '../src/notation/levels.js';
import { report } from './report.js';
import { benchSeeds, type Player, percent, playOut, scoreOf } from './self-play.js';

const BOARDS = 200;
/** About a fortieth of what `hard` searches in its second, which keeps the match short and repeatable. */
const HARD_NODES = 100_000;

const playerAt =
  (level: Level): Player =>
  (position) =>
    advise(position, level, { nodes: HARD_NODES }).move;

export function levels(): void {
  const boards = benchSeeds(BOARDS).map((seed) => generateBoard(8, seed));
  for (const pair of [
    [6, 3],
    [7, 6],
  ] as const) {
    const [upper, lower] = pair.map(playerAt);
    const scores = boards.flatMap((board) => [
      scoreOf('blue', playOut(board, { blue: upper, red: lower })),
      scoreOf('red', playOut(board, { blue: lower, red: upper })),
    ]);
    report(pair.join(' against '), percent(scores), '%', { least: 70 }, `${scores.length} games`);
  }
}
