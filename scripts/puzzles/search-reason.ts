import { PUZZLE_CUTS } from '../../src/core/computer/reasons/columns.js';
import { explainChoice } from '../../src/core/computer/reasons/explain.js';
import type { Reason } from '../../src/core/computer/reasons/reason.js';
import { Margins } from '../../src/core/computer/solver/margins.js';
import { Solver } from '../../src/core/computer/solver/solver.js';
import { positionAfter } from '../../src/core/engine/record.js';
import type { Puzzle } from '../../src/core/training/puzzles/puzzle.js';
import { SOLVER_MEGABYTES } from '../../src/core/training/puzzles/replies.js';

const NODES = 20_000_000;

/** Searches for the reason whose evidence a shipped puzzle carries. */
export function searchReason({ record, solution }: Puzzle): Reason | undefined {
  const margins = new Margins(new Solver(SOLVER_MEGABYTES), { nodes: NODES });
  return explainChoice(positionAfter(record), solution, margins, PUZZLE_CUTS);
}
