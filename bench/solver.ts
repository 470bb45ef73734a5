import { generateBoard } from '../src/core/boards/generate.js';
import { advise } from '../src/core/computer/levels.js';
import { wholeReview } from '../src/core/computer/review.js';
import { Solver } from '../src/core/computer/solver/solver.js';
import { EASY, MEDIUM } from '../src/core/engine/levels.js';
import { startPosition } from '../src/core/engine/rules.js';
import { DEFAULT_STALL_LIMIT } from '../src/core/engine/start.js';
import { median, report } from './report.js';
import { benchSeeds, percent, playOut } from './self-play.js';

const BOARDS = 30;
const GAMES = 10;

export function solver(): void {
  const boards = benchSeeds(BOARDS).map((seed) => generateBoard(8, seed));
  const prover = new Solver();
  const runs = boards.map((board) => timed(() => prover.solve(startPosition(board), { milliseconds: 5000 })));
  for (const seconds of [1, 5]) {
    const proved = runs.map(({ value, took }) => value.outcome !== null && took <= seconds);
    report(`8x8 boards proved in ${seconds} s`, percent(proved), '%', {}, `${BOARDS} boards`);
  }
  report('median positions for a board', median(runs.map(({ value }) => value.nodes)), '');

  const reviews = boards.slice(0, GAMES).map((board) => {
    const moves = playOut(board, {
      blue: (position) => advise(position, MEDIUM).move,
      red: (position) => advise(position, EASY).move,
    });
    return timed(() => wholeReview({ board, stallLimit: DEFAULT_STALL_LIMIT, moves }));
  });
  const proved = reviews.flatMap(({ value }) => value.map(({ before }) => before !== null));
  report('positions that a review proves', percent(proved), '%', { least: 80 }, `${GAMES} games`);
  report('slowest review', Math.max(...reviews.map(({ took }) => took)), 's', { most: 12 });
}

function timed<T>(work: () => T): { value: T; took: number } {
  const began = performance.now();
  return { value: work(), took: (performance.now() - began) / 1000 };
}
