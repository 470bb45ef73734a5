import { otherSide, type Side, squaresHolding } from '../../engine/board.js';
import { burns, previews } from '../../engine/game.js';
import { uncatchable } from '../../engine/lead.js';
import type { Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import { think } from '../search/think.js';
import { Budget, type SolveLimits } from './budget.js';
import type { Outcome } from './outcome.js';
import { FIRST, ProofSearch, SECOND, Slots } from './proof-search.js';
import { ProofTable } from './proof-table.js';
import { Prospects } from './prospects.js';

export interface Solution {
  /** Null if nothing was proved within the limits. */
  readonly outcome: Outcome | null;
  /** A move that achieves the outcome. Null without one, or when the game is over. */
  readonly move: Square | null;
  readonly nodes: number;
}

export interface MoveOutcome {
  readonly move: Square;
  readonly outcome: Outcome | null;
}

export interface FullSolution extends Solution {
  /** In the order of `legalMoves`. */
  readonly moves: readonly MoveOutcome[];
}

/** How long a solver is given when nobody says. */
export const SOLVE_MILLISECONDS = 60_000;
export const DEFAULT_MEGABYTES = 64;
/** Enough for a game on the usual board, and leaves room for the table that level 8 keeps. */
export const REVIEW_MEGABYTES = 32;
export const MOST_MEGABYTES = 128;

/** The leads that a side needs. */
const TO_WIN = 1;
const TO_DRAW = 0;
/** Enough to choose sensibly among moves that all have one outcome. */
const CHOOSING_NODES = 20_000;
/** What each of several positions gets at first. It grows by turns, so that a hard one starves no other. */
const FIRST_SHARE = 20_000;

export type Proof = Omit<Solution, 'nodes'>;
const UNKNOWN: Proof = { outcome: null, move: null };

/** With more stars than this, a game that is still open is beyond a quick proof. */
const MOST_STARS = 40;

/** For those who have only a moment to spend, and an estimate to fall back on. */
export function isWorthSolving(position: Position): boolean {
  return (
    !position.turn ||
    uncatchable(position) !== undefined ||
    squaresHolding(position.grid, 'star').length <= MOST_STARS
  );
}

/** Proves outcomes. It remembers its proofs, so questions about one game get quicker. */
export class Solver {
  private readonly table: ProofTable;
  private readonly prospects = new Prospects();
  private readonly slots = new Slots();

  constructor(megabytes: number = DEFAULT_MEGABYTES) {
    this.table = new ProofTable(megabytes);
  }

  /** The outcome, and a move to play: following these moves from a won position wins it. */
  solve(position: Position, limits: SolveLimits = {}): Solution {
    const budget = new Budget(limits);
    return { ...this.choose(position, budget), nodes: budget.spent };
  }

  /** Like `solve`, but quicker, as it settles for any move that keeps the outcome. */
  prove(position: Position, limits: SolveLimits = {}): Solution {
    const budget = new Budget(limits);
    return { ...this.find(position, budget), nodes: budget.spent };
  }

  /** Like `solve`, with the outcome of every legal move. */
  solveMoves(position: Position, limits: SolveLimits = {}): FullSolution {
    const budget = new Budget(limits);
    const options = previews(position);
    const outcomes = this.findAll([position, ...options.map((move) => move.position)], budget);
    const moves = options.map(({ to }, index) => ({ move: to, outcome: outcomes[index + 1].outcome }));
    const chosen = outcomes[0].outcome ? this.choose(position, budget) : UNKNOWN;
    return { ...(chosen.outcome ? chosen : outcomes[0]), nodes: budget.spent, moves };
  }

  /** A move that is proved not to lose, if one is found. */
  safeMove(position: Position, limits: SolveLimits = {}): Square | null {
    const hold = (search: ProofSearch): Square | null =>
      search.achieves(TO_DRAW, FIRST) ? search.bestMove : null;
    return position.turn && this.searching(position, position.turn, new Budget(limits), Infinity, hold);
  }

  /** Puts questions to a search that has this solver's table, and may spend `share` nodes of the budget. */
  searching<T>(
    position: Position,
    side: Side,
    budget: Budget,
    share: number,
    ask: (search: ProofSearch) => T,
  ): T {
    const shouldStop = (nodes: number): boolean => nodes >= share || budget.isSpent(nodes);
    const search = new ProofSearch(position, side, this.table, this.prospects, this.slots, shouldStop);
    const answer = ask(search);
    budget.spent += search.nodes;
    return answer;
  }

  private choose(position: Position, budget: Budget): Proof {
    const found = this.find(position, budget);
    const { turn } = position;
    if (!turn || !found.outcome || found.outcome === 'draw') return found;
    const isLost = found.outcome !== turn;
    if (isLost || uncatchable(position) === turn) {
      // A proof sees no difference between these moves, but a person does.
      const { move, outlook } = think(position, { nodes: CHOOSING_NODES, cancelled: () => budget.isSpent() });
      if (isLost || (outlook.proved && outlook.result === 'win')) return { ...found, move };
    }
    const soonest = this.searching(position, turn, budget, Infinity, (search) => search.soonestMove(TO_WIN));
    return { ...found, move: soonest ?? found.move };
  }

  private find(position: Position, budget: Budget, share: number = Infinity): Proof {
    const { turn, result } = position;
    if (!turn) return { outcome: result && (result.winner ?? 'draw'), move: null };
    const found = this.searching(position, turn, budget, share, (search) => decide(search, turn));
    return found.outcome && !found.move ? { ...found, move: anyMove(position) } : found;
  }

  private findAll(positions: readonly Position[], budget: Budget): Proof[] {
    const proofs = positions.map((position) => (position.turn ? UNKNOWN : this.find(position, budget)));
    let open = [...positions.keys()].filter((index) => proofs[index] === UNKNOWN);
    for (let share = FIRST_SHARE; open.length > 0; share *= 4) {
      open = open.filter((index) => {
        if (budget.isSpent()) return false;
        const before = budget.spent;
        proofs[index] = this.find(positions[index], budget, share);
        // One that gave up with nodes to spare would give up again.
        return !proofs[index].outcome && budget.spent - before >= share;
      });
    }
    return proofs;
  }
}

/** Asks first about the likelier winner. A loss comes with no move. */
function decide(search: ProofSearch, side: Side): Proof {
  let drawing: Square | null = null;
  for (const asksForWin of search.expectedLead > 0 ? [true, false] : [false, true]) {
    const succeeds = asksForWin ? search.achieves(TO_WIN, FIRST) : search.achieves(TO_DRAW, SECOND);
    if (succeeds === null) return UNKNOWN;
    if (asksForWin && succeeds) return { outcome: side, move: search.bestMove };
    if (!asksForWin && !succeeds) return { outcome: otherSide(side), move: null };
    if (!asksForWin) drawing = search.bestMove;
  }
  if (search.exact) return { outcome: 'draw', move: drawing };
  // So far each side has only failed to win in a hurry.
  const isDraw = search.achieves(TO_WIN, SECOND) === false && search.achieves(TO_DRAW, FIRST) === true;
  return isDraw ? { outcome: 'draw', move: search.bestMove } : UNKNOWN;
}

function anyMove(position: Position): Square {
  const options = previews(position);
  return (options.find((move) => !burns(move)) ?? options[0]).to;
}
