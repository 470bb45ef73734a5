// How the top two levels choose: for the result first, and once that is proved, for the margin.
import { burns, playedOn, previews } from '../engine/game.js';
import type { Move, Position } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { DEFAULT_STALL_LIMIT } from '../engine/start.js';
import { type Advice, type Limits, think, widestMove } from './search/think.js';
import { Budget, partOf } from './solver/budget.js';
import { inNaturalOrder, Margins } from './solver/margins.js';
import { resultFor } from './solver/outcome.js';
import { isWorthSolving, REVIEW_MEGABYTES, Solver } from './solver/solver.js';

/** The parts of the limits: for a proof and, if that fails, for an estimate and for a check that the move is safe. */
const PROOF_SHARE = 0.68;
const ESTIMATE_SHARE = 0.22;
const CHECK_SHARE = 0.1;

const LEAST_MARGIN = { win: 1, draw: 0, loss: -Infinity };

/** Kept from move to move, so that a proof, once found, is followed to the end. */
let solver: Solver | undefined;

/** Level 7: the search's move, until the search proves the result. */
export function searchedPlay(position: Position, limits: Limits): Advice {
  const budget = new Budget(limits);
  const advice = think(position, limits);
  if (!advice.outlook.proved) return advice;
  const rest = budget.restAfter(advice.nodes);
  const ownSolver = new Solver(REVIEW_MEGABYTES);
  const move =
    new Margins(ownSolver, partOf(rest, PROOF_SHARE)).bestMove(position)?.to ??
    likelyBestMove(position, LEAST_MARGIN[advice.outlook.result], ownSolver, rest);
  return { ...advice, move: move ?? advice.move };
}

/** Level 8: perfect where it can prove the margin, and hard to answer when that is a loss. */
export function bestPlay(position: Position, limits: Limits): Advice {
  const { turn } = position;
  if (!turn || !isWorthSolving(position)) return searchedPlay(position, limits);
  const budget = new Budget(limits);
  solver ??= new Solver();
  const { outcome, move, nodes } = solver.solve(position, partOf(limits, PROOF_SHARE));
  if (outcome && move) {
    const result = resultFor(turn, outcome);
    const rest = budget.restAfter(nodes);
    const margins = new Margins(solver, partOf(rest, PROOF_SHARE));
    const best = margins.bestMove(position);
    const chosen = best
      ? (result === 'loss' ? hardestEqual(position, best, margins) : best).to
      : likelyBestMove(position, LEAST_MARGIN[result], solver, rest);
    return { move: chosen ?? move, outlook: { proved: true, result }, depth: 0, nodes };
  }
  // After a slip by the other side, a win may be too deep to prove while the draw still stands.
  const safe = solver.safeMove(position, partOf(limits, CHECK_SHARE));
  const estimate = think(position, partOf(limits, ESTIMATE_SHARE));
  const isWon = estimate.outlook.proved && estimate.outlook.result === 'win';
  return { ...estimate, move: isWon || !safe ? estimate.move : safe, nodes: nodes + estimate.nodes };
}

/** The move that looks best for the margin, if it is proved to keep a margin of `least`. */
function likelyBestMove(
  position: Position,
  least: number,
  prover: Solver,
  limits: Limits,
): Square | undefined {
  // With no stall to end the game, an estimate could wait for ever.
  if (position.quietTurns >= DEFAULT_STALL_LIMIT) return undefined;
  const [move] = playedOn(position, [widestMove(position, partOf(limits, ESTIMATE_SHARE))]);
  const margins = new Margins(prover, partOf(limits, CHECK_SHARE));
  return margins.reaches(move.position, move.side, least) ? move.to : undefined;
}

/** Of the moves that lose by as little as `best`, the one to which the smallest share of sane replies still wins. */
function hardestEqual(position: Position, best: Move, margins: Margins): Move {
  const { side } = best;
  const margin = margins.of(best.position, side);
  if (margin === null || margin === -Infinity) return best;
  const shareOfWins = (move: Move): number => {
    const replies = previews(move.position).filter((reply) => reply.side !== side && !burns(reply));
    const wins = replies.filter((reply) => !margins.reaches(reply.position, side, 0));
    return replies.length > 0 ? wins.length / replies.length : 1;
  };
  const equals = inNaturalOrder(previews(position)).filter(
    (move) => move.to === best.to || margins.reaches(move.position, side, margin),
  );
  const shares = equals.length > 1 ? equals.map(shareOfWins) : [0];
  return equals[shares.indexOf(Math.min(...shares))];
}
