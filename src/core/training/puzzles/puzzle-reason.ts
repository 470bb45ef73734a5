import { PUZZLE_CUTS } from '../../computer/reasons/columns.js';
import { explainChoice } from '../../computer/reasons/explain.js';
import { reasonFrom } from '../../computer/reasons/from-evidence.js';
import type { Reason } from '../../computer/reasons/reason.js';
import { Margins } from '../../computer/solver/margins.js';
import { Solver } from '../../computer/solver/solver.js';
import { positionAfter } from '../../engine/record.js';
import type { Puzzle } from './puzzle.js';
import { SOLVER_MEGABYTES } from './replies.js';

const NODES = 20_000_000;

/** Why the solution beats a tempting move. Instant for a shipped puzzle; for any other, it is searched for. */
export function reasonOfPuzzle({ record, solution, evidence }: Puzzle): Reason | undefined {
  const position = positionAfter(record);
  if (evidence) return reasonFrom(position, evidence, PUZZLE_CUTS);
  return explainChoice(
    position,
    solution,
    new Margins(new Solver(SOLVER_MEGABYTES), { nodes: NODES }),
    PUZZLE_CUTS,
  );
}
