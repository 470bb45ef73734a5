import { lineAfter, temptingMoves } from '../../computer/reasons/lines.js';
import { Solver } from '../../computer/solver/solver.js';
import { positionAfter } from '../../engine/record.js';
import type { Puzzle, PuzzleLines } from './puzzle.js';
import { SOLVER_MEGABYTES, SOLVER_NODES } from './replies.js';

/** Instant for a shipped puzzle. For any other, the lines are searched for. */
export function linesOf(puzzle: Puzzle): PuzzleLines {
  return puzzle.lines ?? findLines(puzzle);
}

export function findLines({ record, solution }: Puzzle, nodes?: number): PuzzleLines {
  const position = positionAfter(record);
  const [tempting] = temptingMoves(position, solution);
  const solver = new Solver(SOLVER_MEGABYTES);
  const { outcome } = solver.prove(tempting.position, { nodes: SOLVER_NODES });
  return {
    better: lineAfter(position, solution, { solver, nodes }),
    worse: lineAfter(position, tempting.to, { solver, nodes }),
    fault: outcome === 'draw' ? 'draws' : 'loses',
  };
}
