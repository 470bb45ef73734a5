import type { Position } from '../engine/rules.js';
import { HARD_MILLISECONDS } from './levels.js';
import { type Advice, type Limits, think } from './search/think.js';
import { partOf } from './solver/budget.js';
import { resultFor } from './solver/outcome.js';
import { isWorthSolving, Solver } from './solver/solver.js';

/** The part of the limits that the estimate gets. The solver has the rest. */
const ESTIMATE_SHARE = 0.3;
const MEGABYTES = 32;

/** The best move that can be found: proved if the solver manages it, and otherwise estimated. */
export function hintFor(
  position: Position,
  limits: Pick<Limits, 'milliseconds' | 'nodes' | 'cancelled'> = { milliseconds: HARD_MILLISECONDS },
  solver?: Solver,
): Advice {
  const { turn } = position;
  if (!turn || !isWorthSolving(position)) return think(position, limits);
  const estimate = think(position, partOf(limits, ESTIMATE_SHARE));
  if (estimate.outlook.proved) return estimate;
  const solution = (solver ?? new Solver(MEGABYTES)).solve(position, partOf(limits, 1 - ESTIMATE_SHARE));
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
