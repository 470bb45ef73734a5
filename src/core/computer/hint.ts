import type { Side } from '../engine/board.js';
import type { Position } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { explainChoice } from './reasons/explain.js';
import type { Reason } from './reasons/reason.js';
import { type Advice, think } from './search/think.js';
import { Budget, partOf, type SolveLimits } from './solver/budget.js';
import { Margins } from './solver/margins.js';
import { resultFor } from './solver/outcome.js';
import { isWorthSolving, Solver } from './solver/solver.js';

/** The part of the limits that the estimate gets. The solver has the rest. */
const ESTIMATE_SHARE = 0.3;
const MEGABYTES = 32;
/** A reason is looked for after the limits, so it is kept quick. */
const REASON_LIMITS = { nodes: 1_500_000, milliseconds: 500 };

export interface Hint extends Advice {
  /** Against the most tempting move that is worse. There is none unless one is proved worse. */
  readonly reason?: Reason;
}

export function hintFor(position: Position, limits: SolveLimits): Hint {
  const solver = new Solver(MEGABYTES);
  const advice = bestAdvice(position, limits, solver);
  const reason = advice.outlook.proved
    ? reasonFor(position, advice.move, solver, limits.cancelled)
    : undefined;
  return { ...advice, reason };
}

/** The reason that a hint gives for a move. Ask only if the outcome is proved: else it searches in vain. */
export function reasonFor(
  position: Position,
  move: Square,
  solver: Solver,
  cancelled?: () => boolean,
): Reason | undefined {
  return explainChoice(position, move, new Margins(solver, { ...REASON_LIMITS, cancelled }));
}

/** The best move that can be found: for points if that is proved, else for the result, and otherwise by estimate. */
export function bestAdvice(position: Position, limits: SolveLimits, solver: Solver): Advice {
  const { turn } = position;
  if (!turn || !isWorthSolving(position)) return think(position, limits);
  const budget = new Budget(limits);
  const advice = adviceForResult(position, turn, limits, solver);
  if (!advice.outlook.proved) return advice;
  const margins = new Margins(solver, budget.restAfter(advice.nodes));
  const move = margins.bestMove(position)?.to ?? advice.move;
  return { ...advice, move, nodes: advice.nodes + margins.spent };
}

function adviceForResult(position: Position, turn: Side, limits: SolveLimits, solver: Solver): Advice {
  const estimate = think(position, partOf(limits, ESTIMATE_SHARE));
  if (estimate.outlook.proved) return estimate;
  const solution = solver.solve(position, partOf(limits, 1 - ESTIMATE_SHARE));
  const advice = { ...estimate, nodes: estimate.nodes + solution.nodes };
  if (!solution.outcome || !solution.move) return advice;
  const result = resultFor(turn, solution.outcome);
  // When every move loses, the deeper estimate knows best which keeps it close.
  return {
    ...advice,
    move: result === 'loss' ? estimate.move : solution.move,
    outlook: { proved: true, result },
  };
}
