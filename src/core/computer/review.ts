import { DEFAULT_SIZE } from '../engine/board.js';
import { type Game, playedOn } from '../engine/game.js';
import { levelOf } from '../engine/players.js';
import { endingOf, type GameRecord, positionAfter } from '../engine/record.js';
import type { Move, Position } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { type Cost, costliestMoves } from './costs.js';
import { explain } from './reasons/explain.js';
import type { Reason } from './reasons/reason.js';
import { type Advice, type Outlook, think } from './search/think.js';
import { Margins } from './solver/margins.js';
import { type Outcome, worthTo } from './solver/outcome.js';
import { isWorthSolving, Solver } from './solver/solver.js';

/** A slip turns a win into a draw. A blunder loses a game that was not lost. */
export type Mark = 'slip' | 'blunder';

/** One move against the best one. */
export interface MoveReview {
  /** The move's place in the game, from 0. */
  readonly index: number;
  /** The move played, unless a better one is known. Null in the unexamined middle of a very long game. */
  readonly best: Square | null;
  /** Given only on proof. */
  readonly mark: Mark | null;
  /** Nothing is proved against the move, but `best` looks much stronger. */
  readonly doubtful: boolean;
  /** The points by which `best` is better within a few turns, for a side's costliest unmarked moves; else 0. */
  readonly cost: number;
  readonly before: Outcome | null;
  readonly after: Outcome | null;
  /** Why `best` is better. Every move that is worth showing has one. */
  readonly reason?: Reason;
}

export function isWorthShowing(moveReview: MoveReview | undefined): boolean {
  return moveReview !== undefined && (moveReview.mark !== null || moveReview.doubtful || moveReview.cost > 0);
}

/** Reviews of moves at their indexes, with gaps for those still to come. */
export type Review = readonly (MoveReview | undefined)[];

// Budgets in nodes, not time, so that a game gets the same review on every machine.
const REVIEW_NODES = 14_000_000;
/** One position's proof may spend this much of what is left. */
const PROOF_SHARE = 1 / 2;
/** The share of `REVIEW_NODES` that one estimate may spend. */
const ESTIMATE_SHARE = 1 / 140;
/** The share that all estimates may spend together, which holds each of them lower in a long game. */
const ALL_ESTIMATES_SHARE = 1 / 4;
/** The share that the first reason may spend. */
const LINE_SHARE = 1 / 4;
/** The share that the search for costly moves may spend. */
const COSTS_SHARE = 1 / 2;
/** Of a very long game, this many moves at each end are examined. */
const EXAMINED = 150;
const MOST_MOMENTS = 3;
/** A lead of this many points is most of the way to a win. */
const SAFE_LEAD = 8;
/** The largest balance that an estimate gets, where a proved win has 1. */
const SUREST_ESTIMATE = 0.66;
/** A move is doubtful if its balance is this much worse than the best move's. */
const DOUBT = 0.3;

/** Yields a review for each move, the last first, since each proof helps the one before it. */
export function* reviewGame(
  game: Game,
  cancelled?: () => boolean,
  nodes: number = REVIEW_NODES,
): Generator<MoveReview> {
  const { length } = game.moves;
  if (length === 0) return;
  // A position takes longer to look at on a larger board.
  const share = Math.min(1, (DEFAULT_SIZE / game.board.grid.length) ** 2);
  const reviewer = new Reviewer(nodes * share, Math.min(length, 2 * EXAMINED), cancelled);
  const isExamined = (index: number): boolean => index < EXAMINED || index >= length - EXAMINED;
  const costs = costliestMoves(game, [...game.moves.keys()].filter(isExamined), {
    nodes: nodes * share * COSTS_SHARE,
    cancelled,
  });
  let after = reviewer.prove(game.moves[length - 1].position).outcome;
  for (let index = length - 1; index >= 0; index--) {
    const move = game.moves[index];
    const moveReview = isExamined(index)
      ? reviewer.review(positionAfter(game, index), move, after, costs.get(index))
      : skim(move, after);
    // A search cut short would give another review than a whole one.
    if (cancelled?.()) return;
    yield { index, ...moveReview };
    after = moveReview.before;
  }
}

type Finding = Omit<MoveReview, 'index'>;

/** What is known without a search: if the mover wins after the move, the position before it was won too. */
function skim({ side, to }: Move, after: Outcome | null): Finding {
  const wins = after === side;
  return {
    best: wins ? to : null,
    mark: null,
    doubtful: false,
    cost: 0,
    before: wins ? side : null,
    after,
  };
}

class Reviewer {
  private readonly solver = new Solver();
  private nodesLeft: number;
  private readonly estimateNodes: number;
  private readonly lineNodes: number;
  private explained = 0;

  constructor(
    nodes: number,
    moves: number,
    private readonly cancelled?: () => boolean,
  ) {
    this.nodesLeft = nodes;
    this.estimateNodes = nodes * Math.min(ESTIMATE_SHARE, ALL_ESTIMATES_SHARE / moves / 2);
    this.lineNodes = nodes * LINE_SHARE;
  }

  prove(position: Position): { outcome: Outcome | null; move: Square | null } {
    if (!isWorthSolving(position)) return { outcome: null, move: null };
    const solution = this.solver.prove(position, {
      nodes: this.nodesLeft * PROOF_SHARE,
      cancelled: this.cancelled,
    });
    this.nodesLeft -= solution.nodes;
    return solution;
  }

  review(position: Position, move: Move, after: Outcome | null, cost?: Cost): Finding {
    const finding = this.examine(position, move, after);
    if (!cost || finding.mark) return finding;
    const [better] = playedOn(position, cost.lines.better);
    return this.keeps(better, finding.before ?? finding.after)
      ? {
          ...finding,
          doubtful: false,
          cost: cost.points,
          ...showing(this.explain(position, better.to, move.to)),
        }
      : finding;
  }

  /** Points are no reason to give up a win or a draw, so where one is proved, the move must be proved too. */
  private keeps({ side, position }: Move, known: Outcome | null): boolean {
    if (!known || worthTo(side, known) < 0) return true;
    const { outcome } = this.solver.prove(position, { nodes: this.estimateNodes, cancelled: this.cancelled });
    return outcome !== null && worthTo(side, outcome) >= worthTo(side, known);
  }

  private examine(position: Position, move: Move, after: Outcome | null): Finding {
    const { side, to } = move;
    const plain = { ...skim(move, after), best: to };
    if (plain.before) return plain;
    const { outcome: before, move: best } = this.prove(position);
    if (!before || !best) return this.estimate(position, move, plain);
    if (!after) {
      // The outcome after the move is known all the same if every move loses, or if this is the proof's move.
      const known = worthTo(side, before) < 0 || best === to;
      return known
        ? { ...plain, before, after: before }
        : { ...this.estimate(position, move, plain, best), before };
    }
    if (before === after) return { ...plain, before };
    return {
      ...plain,
      before,
      mark: after === 'draw' ? 'slip' : 'blunder',
      ...showing(this.explain(position, best, to)),
    };
  }

  private estimate(position: Position, move: Move, plain: Finding, provedBest?: Square): Finding {
    const { side, to } = move;
    const limits = { nodes: this.estimateNodes, cancelled: this.cancelled };
    const ideal = think(position, limits, provedBest);
    const played = plain.after
      ? worthTo(side, plain.after)
      : balanceOf(this.outlookAfter(position, move, ideal));
    const doubtful =
      ideal.move !== to && balanceOf(ideal.outlook) - played >= DOUBT && balanceOf(ideal.outlook) > -DOUBT;
    const reviewed = { ...plain, best: provedBest ?? to };
    return doubtful
      ? { ...reviewed, doubtful, ...showing(this.explain(position, ideal.move, to)) }
      : reviewed;
  }

  /** Each reason gets less than the one before, so that a game full of mistakes does not take long. */
  private explain(position: Position, better: Square, played: Square): Reason {
    const nodes = this.lineNodes / ++this.explained;
    return explain(position, better, played, new Margins(this.solver, { nodes, cancelled: this.cancelled }));
  }

  private outlookAfter(position: Position, move: Move, ideal: Advice): Outlook {
    if (move.to === ideal.move) return ideal.outlook;
    // Estimates compare only at one depth.
    return think(
      position,
      { nodes: this.estimateNodes, depth: ideal.depth, cancelled: this.cancelled },
      move.to,
    ).outlook;
  }
}

function showing(reason: Reason): Pick<Finding, 'best' | 'reason'> {
  return { best: reason.lines.better[0], reason };
}

/** From -1 to 1, so that a point matters most in a close game. Only the solver's proofs reach the ends. */
function balanceOf(outlook: Outlook): number {
  const sureness = outlook.proved
    ? { win: 1, draw: 0, loss: -1 }[outlook.result]
    : Math.tanh(outlook.lead / SAFE_LEAD);
  return SUREST_ESTIMATE * sureness;
}

/**
 * The index of the mistake that settled the game, which is the last one. Null if there is none, or if it was
 * the winner's: then the game turned where nothing is proved.
 */
export function turningMove(game: GameRecord, review: Review): number | null {
  const winner = endingOf(game)?.winner;
  const last = review.findLast((moveReview) => moveReview?.mark);
  return last && game.moves[last.index].side !== winner ? last.index : null;
}

/**
 * The indexes of the three moves that matter most, at most, in the order of the game. The turning move is one.
 * A person's moves come before the computer's, and then the graver before the lighter.
 */
export function keyMoments(game: GameRecord, review: Review): number[] {
  const turning = turningMove(game, review);
  const isPersons = (index: number): boolean => !levelOf(game, game.moves[index].side);
  const gravity = ({ mark, cost }: MoveReview): number =>
    mark ? { blunder: 3, slip: 2 }[mark] : Math.sign(cost);
  return review
    .flatMap((moveReview) => (moveReview && isWorthShowing(moveReview) ? moveReview : []))
    .sort(
      (a, b) =>
        Number(b.index === turning) - Number(a.index === turning) ||
        Number(isPersons(b.index)) - Number(isPersons(a.index)) ||
        gravity(b) - gravity(a) ||
        b.cost - a.cost ||
        b.index - a.index,
    )
    .slice(0, MOST_MOMENTS)
    .map(({ index }) => index)
    .sort((a, b) => a - b);
}

export function isComplete(game: Game, review: Review): boolean {
  return game.moves.length === 0 || review[0] !== undefined;
}

/** The whole review, in the order of the moves. */
export function wholeReview(game: Game, nodes: number = REVIEW_NODES): MoveReview[] {
  return [...reviewGame(game, undefined, nodes)].reverse();
}
