import type { Side } from '../../engine/board.js';
import { uncatchable } from '../../engine/lead.js';
import type { Move, Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { explain } from '../reasons/explain.js';
import type { SolveLimits } from '../solver/budget.js';
import { inNaturalOrder, justAbove, Margins, marginFor, outcomeOfMargin } from '../solver/margins.js';
import type { Outcome } from '../solver/outcome.js';
import { isWorthSolving, type Proof, REVIEW_MEGABYTES, Solver } from '../solver/solver.js';
import { likelyBetterMove } from './estimate.js';
import {
  type Mark,
  type MistakeKind,
  type MoveReview,
  type ProvedEnd,
  pointsBetween,
} from './move-review.js';
import { visiblyBetterMoves } from './visible-moves.js';

/** A move that gives away fewer points than this, and keeps the result, is no mistake. */
const LEAST_MISTAKE = 3;

// The shares of a review's positions.
const MARGINS_SHARE = 0.6;
/** For who wins where the margin is too deep, and for better moves. Each search may spend half of what is left. */
const OTHER_PROOFS_SHARE = 0.3;
const ALL_ESTIMATES_SHARE = 0.1;
const ESTIMATE_SHARE = 1 / 400;
const REASON_SHARE = 1 / 40;

type Assessment = Omit<MoveReview, 'index'>;

/** What is known without a search: if the mover wins after the move, the position before it was won too. */
export function unexamined({ side, to }: Move, after: ProvedEnd): Assessment {
  const wins = after.outcome === side;
  const before = { outcome: wins ? side : null, margin: null };
  return { before, after, loss: null, mark: null, mistake: null, best: wins ? to : null, cost: 0 };
}

/** Reviews the moves of one game, with one table and one budget. */
export class Reviewer {
  private readonly solver = new Solver(REVIEW_MEGABYTES);
  private readonly margins: Margins;
  private otherNodesLeft: number;
  private readonly estimateNodes: number;

  constructor(
    private readonly nodes: number,
    moves: number,
    private readonly cancelled?: () => boolean,
  ) {
    this.margins = new Margins(this.solver, { nodes: nodes * MARGINS_SHARE, cancelled });
    this.otherNodesLeft = nodes * OTHER_PROOFS_SHARE;
    this.estimateNodes = nodes * Math.min(ESTIMATE_SHARE, ALL_ESTIMATES_SHARE / moves / 2);
  }

  /** `winner` is a side that is already known to win. */
  prove(position: Position, guess?: number, winner?: Side): ProvedEnd {
    if (!isWorthSolving(position)) return { outcome: winner ?? null, margin: null };
    const margin = this.margins.isSpent ? null : this.margins.of(position, 'blue', guess);
    if (margin !== null) return { outcome: outcomeOfMargin('blue', margin), margin };
    return { outcome: winner ?? this.solve(position).outcome, margin };
  }

  review(position: Position, move: Move, after: ProvedEnd): Assessment {
    const { side, to } = move;
    const before = this.prove(position, after.margin ?? undefined, after.outcome === side ? side : undefined);
    const [had, kept] = [before, after].map(({ margin }) => margin && marginFor(side, margin));
    const loss = had === null || kept === null ? null : pointsBetween(had, kept);
    const mark = markOf(before.outcome, after.outcome);
    const plain = { before, after, loss, mark, mistake: null, best: to, cost: 0 };
    const isPerfect = loss === 0 || kept === Infinity;
    // Once a lead cannot be caught, points change nothing.
    if (isPerfect || (!mark && uncatchable(position))) return plain;

    const least = kept === null ? null : leastImprovement(kept);
    const isProvedMistake = mark !== null || (had !== null && least !== null && had >= least);
    if (!isProvedMistake && loss !== null) return plain;
    const clear = least === null ? undefined : this.clearMistake(position, move, least);
    if (clear) return { ...plain, ...clear };
    if (isProvedMistake)
      return { ...plain, ...this.explained('deep', position, this.bestMove(position, had), to) };
    const likely = likelyBetterMove(position, move, { nodes: this.estimateNodes, cancelled: this.cancelled });
    return likely ? { ...plain, ...this.explained('likely', position, likely, to) } : plain;
  }

  /** By the best of the visible moves that reach `least`, or by a lesser one if only its columns show the cost. */
  private clearMistake(position: Position, played: Move, least: number): Partial<Assessment> | undefined {
    const moves = inNaturalOrder(visiblyBetterMoves(position, played));
    const found: Partial<Assessment>[] = [];
    while (!found.at(-1)?.reason?.showsCost) {
      const best = this.withMargins((margins) => margins.bestOf(moves, least));
      if (!best) return found[0];
      found.push(this.explained('clear', position, best.to, played.to));
      moves.splice(moves.indexOf(best), 1);
    }
    return found.at(-1);
  }

  private bestMove(position: Position, margin: number | null): Square | undefined {
    if (margin === null) return this.solve(position).move ?? undefined;
    return this.withMargins((margins) => margins.bestMove(position, margin))?.to;
  }

  private explained(
    kind: MistakeKind,
    position: Position,
    best: Square | undefined,
    played: Square,
  ): Partial<Assessment> {
    if (!best) return { mistake: kind };
    const nodes = kind === 'likely' ? 0 : this.nodes * REASON_SHARE;
    const reason = explain(
      position,
      best,
      played,
      new Margins(this.solver, { nodes, cancelled: this.cancelled }),
    );
    const cost = reason.margins ? pointsBetween(reason.margins.better, reason.margins.worse) : 0;
    // What only looked better may turn out to be proved, either way.
    if (kind === 'likely' && reason.margins)
      return cost >= LEAST_MISTAKE ? { mistake: 'deep', best, cost, reason } : {};
    // A question cannot be asked without its number.
    return { mistake: kind === 'clear' && cost === 0 ? 'deep' : kind, best, cost, reason };
  }

  private solve(position: Position): Proof {
    const solution = this.solver.prove(position, this.otherLimits);
    this.otherNodesLeft -= solution.nodes;
    return solution;
  }

  private withMargins<T>(ask: (margins: Margins) => T): T {
    const margins = new Margins(this.solver, this.otherLimits);
    const answer = ask(margins);
    this.otherNodesLeft -= margins.spent;
    return answer;
  }

  private get otherLimits(): SolveLimits {
    return { nodes: this.otherNodesLeft / 2, cancelled: this.cancelled };
  }
}

/** No move improves on perfect play, so any change of the outcome is against the mover. */
function markOf(before: Outcome | null, after: Outcome | null): Mark | null {
  if (!before || !after || after === before) return null;
  return after === 'draw' ? 'slip' : 'blunder';
}

/** The least margin that makes a mistake of a move with this one: three points more, or a better result. */
function leastImprovement(margin: number): number {
  if (margin > 0) return margin + LEAST_MISTAKE;
  return margin === -Infinity ? justAbove(margin) : Math.min(margin + LEAST_MISTAKE, margin === 0 ? 1 : 0);
}
