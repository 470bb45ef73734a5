import type { Position } from '../engine/rules.js';
import { type Advice, type Limits, think } from './search/think.js';
import { partOf } from './solver/budget.js';
import { resultFor } from './solver/outcome.js';
import { isWorthSolving, Solver } from './solver/solver.js';

/** The parts of the limits for the proof, for keeping a draw, and for the move when there is no proof or no hope. */
const PROOF_SHARE = 0.68;
const DRAW_SHARE = 0.1;
const LAST_SHARE = 0.22;

/** Kept from move to move, so that a proof, once found, is followed to the end. */
let solver: Solver | undefined;

/** The top level: perfect where it can prove the result, and hard to answer when that is a loss. */
export function bestPlay(position: Position, limits: Limits): Advice {
  const { turn } = position;
  if (!turn || !isWorthSolving(position)) return think(position, limits);
  solver ??= new Solver();
  const { outcome, move, nodes } = solver.solve(position, partOf(limits, PROOF_SHARE));
  if (outcome && move) {
    const result = resultFor(turn, outcome);
    const chosen = result === 'loss' ? solver.hardestMove(position, partOf(limits, LAST_SHARE)) : move;
    return { move: chosen, outlook: { proved: true, result }, depth: 0, nodes };
  }
  // After a slip by the other side, a win may be too deep to prove while the draw still stands.
  const safe = solver.safeMove(position, partOf(limits, DRAW_SHARE));
  const estimate = think(position, partOf(limits, LAST_SHARE));
  const isWon = estimate.outlook.proved && estimate.outlook.result === 'win';
  return { ...estimate, move: isWon || !safe ? estimate.move : safe, nodes: nodes + estimate.nodes };
}
