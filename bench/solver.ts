import { generateBoard } from '../src/core/boards/generate.js';
import { Solver } from '../src/core/computer/solver/solver.js';
import { startPosition } from '../src/core/engine/rules.js';
import { median, report } from './report.js';
import { benchSeeds, percent } from './self-play.js';

const BOARDS = 30;

export function solver(): void {
  const boards = benchSeeds(BOARDS).map((seed) => generateBoard(8, seed));
  const prover = new Solver();
  const runs = boards.map((board) => timed(() => prover.solve(startPosition(board), { milliseconds: 5000 })));
  for (const seconds of [1, 5]) {
    const proved = runs.map(({ value, took }) => value.outcome !== null && took <= seconds);
    report(`8x8 boards proved in ${seconds} s`, percent(proved), '%', {}, `${BOARDS} boards`);
  }
  report('median positions for a board', median(runs.map(({ value }) => value.nodes)), '');
}

function timed<T>(work: () => T): { value: T; took: number } {
  const began = performance.now();
  return { value: work(), took: (performance.now() - began) / 1000 };
}
