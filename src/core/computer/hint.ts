import type { Position } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { HARD_MILLISECONDS } from './levels.js';
import { explainChoice } from './reasons/explain.js';
import type { Reason } from './reasons/reason.js';
import { type Advice, type Limits, think } from './search/think.js';
import { partOf } from './solver/budget.js';
import { resultFor } from './solver/outcome.js';
import { isWorthSolving, Solver } from './solver/solver.js';

/** The part of the limits that the estimate gets. The solver has the rest. */
const ESTIMATE_SHARE = 0.3;
const MEGABYTES = 32;
/** For each move of a reason's lines. They come after the limits, so they are kept quick. */
const LINE_NODES = 8_000;

type HintLimits = Pick<Limits, 'milliseconds' | 'nodes' | 'cancelled'>;

export interface Hint extends Advice {
  /** Against the most tempting move that is worse. There is none if the tempting moves do as well. */
  readonly reason?: Reason;
}

export function hintFor(
  position: Position,
  limits: HintLimits = { milliseconds: HARD_MILLISECONDS },
  solver: Solver = new Solver(MEGABYTES),
): Hint {
  const advice = bestAdvice(position, limits, solver);
  return {
    ...advice,
    reason: reasonFor(position, advice.move, advice.outlook.proved ? solver : undefined, limits.cancelled),
  };
}

/** The reason that a hint gives for a move. Give the solver only if the outcome is proved: else it searches in vain. */
export function reasonFor(
  position: Position,
  move: Square,
  solver?: Solver,
  cancelled?: () => boolean,
): Reason | undefined {
  return explainChoice(position, move, { solver, nodes: LINE_NODES, cancelled });
}

/** The best move that can be found: proved if the solver manages it, and otherwise estimated. */
export function bestAdvice(position: Position, limits: HintLimits, solver: Solver): Advice {
  const { turn } = position;
  if (!turn || !isWorthSolving(position)) return think(position, limits);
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
