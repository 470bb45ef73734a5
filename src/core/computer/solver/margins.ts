import { AVOIDED, distancesFrom, otherSide, type Side, squaresHolding } from '../../engine/board.js';
import { burns, gainOf, previews } from '../../engine/game.js';
import type { Move, Position } from '../../engine/rules.js';
import { Budget, type SolveLimits } from './budget.js';
import type { Outcome } from './outcome.js';
import { FIRST, type ProofSearch } from './proof-search.js';
import type { Solver } from './solver.js';

/** What trying a move that is only more natural than the proof's may cost. */
const NATURAL_MOVE_NODES = 200_000;

/** The least lead that beats this margin. After a forced burn, any lead does. */
export function justAbove(margin: number): number {
  return Math.max(margin + 1, -Number.MAX_VALUE);
}

/** The outcome of a game in which the side has this margin. */
export function outcomeOfMargin(side: Side, margin: number): Outcome {
  if (margin === 0) return 'draw';
  return margin > 0 ? side : otherSide(side);
}

/** The side's margin from Blue's, or Blue's from the side's. A draw stays 0, and does not become -0. */
export function marginFor(side: Side, margin: number): number {
  return side === 'blue' ? margin : 0 - margin;
}

/**
 * Questions about points, which share one budget and the solver's table. An answer is null if it is not proved.
 *
 * A side's *margin* is its lead at the end of the game, when both sides play for the greatest lead. A stall ends
 * the game on the scores as they stand. A burn loses whatever the scores are, so the margin is `Infinity` for a
 * side that can force the other to burn, and `-Infinity` for the other.
 */
export class Margins {
  private readonly budget: Budget;

  constructor(
    private readonly solver: Solver,
    limits: SolveLimits = {},
  ) {
    this.budget = new Budget(limits);
  }

  /** The positions looked at so far. */
  get spent(): number {
    return this.budget.spent;
  }

  get isSpent(): boolean {
    return this.budget.isSpent();
  }

  /** Whether the side's margin is at least `lead`: 1 asks for a win, and 0 for a draw. The cheapest question. */
  reaches(position: Position, side: Side, lead: number, nodes: number = Infinity): boolean | null {
    const { turn } = position;
    if (!turn || lead === -Infinity) return finalMargin(position, side) >= lead;
    const movers = side === turn ? lead : justAbove(-lead);
    const succeeds = this.ask(position, turn, nodes, (search) => search.reaches(movers));
    return succeeds === null ? null : succeeds === (side === turn);
  }

  /** The side's margin. A good guess at it, such as the margin one move later, saves most of the work. */
  of(position: Position, side: Side, guess?: number): number | null {
    const { turn } = position;
    if (!turn) return finalMargin(position, side);
    if (side !== turn) {
      const theirs = this.of(position, turn, guess && -guess);
      return theirs && -theirs;
    }
    return this.ask(position, turn, Infinity, (search) => findMargin(search, guess));
  }

  /** A move that keeps the mover's margin: of several, the one that takes most, or else heads for a star. */
  bestMove(position: Position, guess?: number): Move | null {
    const { turn } = position;
    const margin = turn && this.of(position, turn, guess);
    return turn && margin !== null ? this.moveKeeping(position, turn, margin) : null;
  }

  /** Of one side's moves, the first with the greatest proved margin, if that is `least` or more. */
  bestOf(moves: readonly Move[], least: number): Move | undefined {
    let best: Move | undefined;
    let lead = least;
    for (const move of moves) {
      const margin = this.reaches(move.position, move.side, lead)
        ? this.of(move.position, move.side, lead)
        : null;
      if (margin === Infinity) return move;
      if (margin === null) continue;
      best = move;
      lead = justAbove(margin);
    }
    return best;
  }

  /** Best moves for both sides: to the end of the game, or as many as are asked for and proved. */
  line(start: Position, mostMoves: number = Infinity): Move[] {
    const moves: Move[] = [];
    const blues = this.of(start, 'blue');
    for (let position = start; position.turn && blues !== null && moves.length < mostMoves; ) {
      const move = this.moveKeeping(position, position.turn, marginFor(position.turn, blues));
      if (!move) break;
      moves.push(move);
      position = move.position;
    }
    return moves;
  }

  private moveKeeping(position: Position, side: Side, margin: number): Move | null {
    const moves = inNaturalOrder(previews(position));
    if (margin === -Infinity) return moves[0];
    const { proved, mustHurry } = this.ask(position, side, Infinity, (search) => ({
      proved: search.soonestMove(margin) ?? (search.achieves(margin, FIRST) ? search.bestMove : null),
      mustHurry: !search.exact,
    }));
    // With no stall, a more natural move that keeps the margin could go round in circles.
    const keeps = (move: Move): boolean =>
      !mustHurry && this.reaches(move.position, side, margin, NATURAL_MOVE_NODES) === true;
    return proved ? (moves.find((move) => move.to === proved || keeps(move)) ?? null) : null;
  }

  private ask<T>(position: Position, side: Side, nodes: number, question: (search: ProofSearch) => T): T {
    return this.solver.searching(position, side, this.budget, nodes, question);
  }
}

/** Steps from the guess a point at a time: the questions next to the margin must be asked anyway, and cost most. */
function findMargin(search: ProofSearch, guess: number = search.expectedLead): number | null {
  const most = search.greatestLead;
  let [low, high] = [-most - 1, most + 1];
  // Adding 0 turns a rounded -0 into 0.
  let lead = Math.round(Math.abs(guess) > most ? search.expectedLead : guess) + 0;
  while (low < high) {
    lead = Math.max(low + 1, Math.min(lead, high));
    const succeeds = search.reaches(lead);
    if (succeeds === null) return null;
    if (succeeds) low = lead;
    else high = lead - 1;
  }
  return Math.abs(low) > most ? low * Infinity : low;
}

function finalMargin({ result, scores }: Position, side: Side): number {
  if (result?.reason === 'burnt') return result.winner === side ? Infinity : -Infinity;
  return scores[side] - scores[otherSide(side)];
}

/** The moves that take most come first, then those that end nearest to a star, then the shortest. */
export function inNaturalOrder(moves: readonly Move[]): Move[] {
  const ranked = moves.map((move) => {
    const { grid } = move.position;
    const distance = Math.min(...squaresHolding(grid, 'star').map(distancesFrom(grid, move.to, AVOIDED)));
    return {
      move,
      gain: burns(move) ? -Infinity : gainOf(move),
      distance: move.position.turn ? distance : 0,
    };
  });
  return ranked
    .sort((a, b) => b.gain - a.gain || a.distance - b.distance || a.move.path.length - b.move.path.length)
    .map(({ move }) => move);
}
