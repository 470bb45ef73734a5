import { MAX_CHOICES, MAX_PLY, type PackedPosition, pickBest } from '../../engine/packed.js';
import { type Evaluator, POINT } from './evaluate.js';
import { AT_LEAST, AT_MOST, EXACT, SOLVED, Transpositions } from './transpositions.js';
import { CLINCHED, UNBOUNDED, WIN } from './values.js';

/** The clock is read when these bits of the node count are 0. */
const CHECK_MASK = 511;
/** Nearer the horizon than this, a trip to the table costs more than it saves. */
const TABLE_DEPTH = 2;
/** At the horizon, once this many moves have failed, sorting the rest does not pay. */
const SORTED_AT_HORIZON = 2;
export const NO_MOVE = -1;

let sharedTable: Transpositions | undefined;

export interface Style {
  /** Look less deep at unpromising moves. What is proved stays proved; the shortest win may be missed. */
  readonly selective: boolean;
  /** What to play for: a lead that cannot be caught, the quickest end of a won game, or the widest margin. */
  readonly goal: 'safe-lead' | 'end' | 'margin';
}

/** Alpha-beta over one position. Values are for the side to move. A new search ends the use of the last. */
export class Search {
  nodes = 0;
  /** Set when `shouldStop` cut the last run short, whose value then means nothing. */
  stopped = false;
  /** The best first move of those that the last run searched in full. */
  bestMove = NO_MOVE;

  /** Counts the estimates that values so far rest on. */
  private estimates = 0;
  private onlyMove = NO_MOVE;
  private shouldStop: () => boolean = () => false;
  private readonly table: Transpositions;
  private readonly targets = new Int16Array(MAX_PLY * MAX_CHOICES);
  private readonly priorities = new Int32Array(MAX_PLY * MAX_CHOICES);
  /** How well each side's move to each square has done at refuting others. */
  private readonly history: Int32Array;

  constructor(
    private readonly position: PackedPosition,
    private readonly evaluator: Evaluator,
    private readonly style: Style,
  ) {
    sharedTable ??= new Transpositions();
    this.table = sharedTable;
    this.table.forget();
    this.history = new Int32Array(position.points.length * 2);
  }

  /** Whether the last run followed every line that mattered to the end of the game. */
  get solved(): boolean {
    return this.estimates === 0;
  }

  run(depth: number, shouldStop: () => boolean, onlyMove = NO_MOVE): number {
    const remembered = this.bestMove;
    this.shouldStop = shouldStop;
    this.onlyMove = onlyMove;
    this.stopped = false;
    this.estimates = 0;
    this.bestMove = NO_MOVE;
    return this.searchMoves(depth, -UNBOUNDED, UNBOUNDED, remembered);
  }

  /** Kept small, so that the compiler can inline it at the horizon, where most nodes are. */
  private search(depth: number, alpha: number, beta: number): number {
    const { position } = this;
    if ((++this.nodes & CHECK_MASK) === 0 && this.shouldStop()) this.stopped = true;
    const { lead } = position;
    if (position.over)
      return this.style.goal === 'margin' ? lead * POINT : Math.sign(lead) * (WIN - position.ply);
    if (
      Math.abs(lead) > position.pointsLeft &&
      position.canWaitOn(lead > 0 ? position.mover : position.waiter)
    ) {
      if (this.style.goal === 'safe-lead') return Math.sign(lead) * (WIN - position.ply - 1);
      if (this.style.goal === 'end' && depth <= 0) return Math.sign(lead) * CLINCHED + this.estimate();
    }
    return depth <= 0 ? this.estimate() : this.recall(depth, alpha, beta);
  }

  /** Answers from what is already known, if it can. */
  private recall(depth: number, alpha: number, beta: number): number {
    const { position, table } = this;
    const soonestWin = WIN - position.ply - 1;
    if (alpha >= soonestWin) return soonestWin;
    if (beta <= -soonestWin) return -soonestWin;

    const entry = depth < TABLE_DEPTH ? -1 : table.find(position);
    if (entry < 0) return this.searchMoves(depth, alpha, beta, NO_MOVE);
    if (!table.answers(entry, position, depth, alpha, beta))
      return this.searchMoves(depth, alpha, beta, table.move(entry));
    if (table.depth(entry) !== SOLVED) this.estimates++;
    return table.value(entry, position.ply);
  }

  private searchMoves(depth: number, alpha: number, beta: number, remembered: number): number {
    const { position, targets, priorities } = this;
    const { ply } = position;
    const first = ply * MAX_CHOICES;
    const end = position.listMoves(targets, priorities, first);
    if (end === first) return ply + 1 - WIN;
    this.rank(first, end, remembered);

    const estimatesBefore = this.estimates;
    let best = -UNBOUNDED;
    let bestTo = 0;
    for (let each = first; each < end; each++) {
      const to =
        depth > 1 || each < first + SORTED_AT_HORIZON
          ? pickBest(targets, priorities, each, end)
          : targets[each];
      if (ply === 0 && this.onlyMove !== NO_MOVE && to !== this.onlyMove) continue;
      const floor = Math.max(alpha, best);
      const estimatesOfOthers = this.estimates - estimatesBefore;
      position.make(to);
      const inFull = depth === 1 || best === -UNBOUNDED;
      // Subtracting from 0 never gives -0, which would send the compiled code to floating point.
      const value = inFull
        ? 0 - this.search(depth - 1, 0 - beta, 0 - floor)
        : this.challenge(depth, each - first, floor, beta);
      position.unmake();
      if (this.stopped) return 0;
      if (value <= best) continue;
      best = value;
      bestTo = to;
      if (ply === 0) this.bestMove = to;
      if (best >= beta) {
        // A refutation stands on its own line alone.
        this.estimates -= estimatesOfOthers;
        this.history[to * 2 + (ply & 1)] += depth;
        break;
      }
    }
    if (depth >= TABLE_DEPTH && ply > 0) {
      const bound = best >= beta ? AT_LEAST : best <= alpha ? AT_MOST : EXACT;
      this.table.store(position, best, bound, this.estimates === estimatesBefore ? SOLVED : depth, bestTo);
    }
    return best;
  }

  /** The value of a later move, just made: first a cheap test that it is no better, then in full if it is. */
  private challenge(depth: number, rank: number, floor: number, beta: number): number {
    if (this.style.selective && depth >= 3 && rank >= 2) {
      const value = 0 - this.search(depth - 3, -1 - floor, 0 - floor);
      if (value <= floor) return value;
    }
    const value = 0 - this.search(depth - 1, -1 - floor, 0 - floor);
    return value > floor && value < beta ? 0 - this.search(depth - 1, 0 - beta, 0 - floor) : value;
  }

  /** Turns each move's gain into its priority: the points gained now, and then its history. */
  private rank(first: number, end: number, remembered: number): void {
    const { position, targets, priorities, history } = this;
    const side = position.ply & 1;
    for (let each = first; each < end; each++) {
      const to = targets[each];
      priorities[each] =
        to === remembered ? UNBOUNDED : priorities[each] * 256 + Math.min(history[to * 2 + side], 255);
    }
  }

  private estimate(): number {
    this.estimates++;
    return this.evaluator.evaluate();
  }
}
