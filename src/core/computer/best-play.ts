import type { Position } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { type Advice, type Limits, think } from './search/think.js';
import { partOf } from './solver/budget.js';
import { inNaturalOrder, Margins } from './solver/margins.js';
import { resultFor } from './solver/outcome.js';
import { isWorthSolving, Solver } from './solver/solver.js';

/** The parts of the limits. The proof comes first, and then the two that its answer calls for. */
const PROOF_SHARE = 0.68;
const LARGER_SHARE = 0.22;
const SMALLER_SHARE = 0.1;

/** Kept from move to move, so that a proof, once found, is followed to the end. */
let solver: Solver | undefined;

/** The top level: perfect where it can prove the result, and hard to answer when that is a loss. Points break ties. */
export function bestPlay(position: Position, limits: Limits): Advice {
  const { turn } = position;
  if (!turn || !isWorthSolving(position)) return think(position, limits);
  solver ??= new Solver();
  const { outcome, move, nodes } = solver.solve(position, partOf(limits, PROOF_SHARE));
  if (outcome && move) {
    const result = resultFor(turn, outcome);
    const chosen =
      result === 'loss'
        ? hardestMove(position, move, solver, limits)
        : (new Margins(solver, partOf(limits, LARGER_SHARE)).bestMove(position)?.to ?? move);
    return { move: chosen, outlook: { proved: true, result }, depth: 0, nodes };
  }
  // After a slip by the other side, a win may be too deep to prove while the draw still stands.
  const safe = solver.safeMove(position, partOf(limits, SMALLER_SHARE));
  const estimate = think(position, partOf(limits, LARGER_SHARE));
  const isWon = estimate.outlook.proved && estimate.outlook.result === 'win';
  return { ...estimate, move: isWon || !safe ? estimate.move : safe, nodes: nodes + estimate.nodes };
}

/** Of equally hard moves, the one that loses by least, or else `likeliest` while the points are too deep to prove. */
function hardestMove(position: Position, likeliest: Square, solver: Solver, limits: Limits): Square {
  const moves = inNaturalOrder(solver.hardestMoves(position, partOf(limits, LARGER_SHARE)));
  const margins = new Margins(solver, partOf(limits, SMALLER_SHARE));
  const closest = margins.bestOf(moves);
  if (closest && !margins.isSpent) return closest.move.to;
  return (moves.find(({ to }) => to === likeliest) ?? moves[0]).to;
}
