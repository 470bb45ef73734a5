import { MAX_CHOICES, MAX_PLY, type PackedPosition, pickBest } from '../engine/packed.js';
import { Evaluator } from './evaluate.js';
import { AT_LEAST, AT_MOST, SOLVED, Table } from './table.js';
import { CLINCHED, isDecided, UNBOUNDED, WIN } from './values.js';

const T = JSON.parse(process.env.T ?? '{}');
const OD = T.od ?? 2,
  LM = T.lm ?? 2,
  LM2 = T.lm2 ?? 5,
  LD = T.ld ?? 3,
  RF = T.rf ?? 0,
  RD = T.rd ?? 2,
  R1 = T.r1 ?? 2,
  R2 = T.r2 ?? 2,
  RZ = T.rz ?? 0,
  GO = T.go ?? 256,
  BO = T.bo ?? 128,
  HM = T.hm ?? 255;

const NODES_BETWEEN_CHECKS = 512;

let sharedTable: Table | undefined;

export interface Style {
  /** Look less deep at unpromising moves. What is proved stays proved; the shortest win may be missed. */
  readonly selective: boolean;
  /** Take a lead that cannot be caught as the end of the game. */
  readonly stopAtClinch: boolean;
}

/** Alpha-beta over one position. Values are for the side to move. */
export class Search {
  nodes = 0;
  /** Set when `shouldStop` cut the last run short, whose value then means nothing. */
  stopped = false;
  /** The best first move that the last run searched in full, or -1. */
  bestMove = -1;

  private estimates = 0;
  private onlyMove = -1;
  private shouldStop: () => boolean = () => false;
  private readonly table: Table;
  private readonly evaluator: Evaluator;
  private readonly selective: boolean;
  private readonly stopAtClinch: boolean;
  private readonly targets = new Int16Array(MAX_PLY * MAX_CHOICES);
  private readonly priorities = new Int32Array(MAX_PLY * MAX_CHOICES);
  private readonly history: Int32Array;

  constructor(
    private readonly position: PackedPosition,
    style: Style,
  ) {
    sharedTable ??= new Table();
    this.table = sharedTable;
    this.table.forget();
    this.evaluator = new Evaluator(position);
    this.selective = style.selective;
    this.stopAtClinch = style.stopAtClinch;
    this.history = new Int32Array(position.points.length * 2);
  }

  /** Whether the last run followed every line that mattered to the end of the game. */
  get solved(): boolean {
    return this.estimates === 0;
  }

  run(depth: number, shouldStop: () => boolean, onlyMove = -1): number {
    this.shouldStop = shouldStop;
    this.onlyMove = onlyMove;
    this.stopped = false;
    this.estimates = 0;
    this.bestMove = -1;
    return this.searchMoves(depth, -UNBOUNDED, UNBOUNDED, this.table.find(this.position));
  }

  private search(depth: number, alpha: number, beta: number): number {
    const { position, table } = this;
    if (++this.nodes % NODES_BETWEEN_CHECKS === 0 && this.shouldStop()) this.stopped = true;
    const { lead, ply } = position;
    if (position.over) return Math.sign(lead) * (WIN - ply);
    if (
      Math.abs(lead) > position.pointsLeft &&
      position.canWaitOn(lead > 0 ? position.mover : position.waiter)
    ) {
      if (this.stopAtClinch) return Math.sign(lead) * (WIN - ply - 1);
      if (depth <= 0) return Math.sign(lead) * CLINCHED + this.estimate();
    }
    if (depth <= 0) return this.estimate();
    // No line from here ends sooner than a win already in hand.
    if (alpha >= WIN - ply - 1) return WIN - ply - 1;
    if (beta <= ply + 1 - WIN) return ply + 1 - WIN;

    const entry = table.find(position);
    if (entry >= 0 && table.answers(entry, position, depth, alpha, beta)) {
      if (table.depth(entry) !== SOLVED) this.estimates++;
      return table.value(entry, ply);
    }
    if (
      this.selective &&
      RF &&
      depth <= RD &&
      beta - alpha === 1 &&
      !isDecided(beta) &&
      position.stallLimit - position.quietTurns > depth
    ) {
      const guess = this.evaluator.evaluate();
      if (guess - (RF * (depth + 1)) / 2 >= beta || (RZ && guess + (RZ * (depth + 1)) / 2 <= alpha)) {
        this.estimates++;
        return guess;
      }
    }
    return this.searchMoves(depth, alpha, beta, entry);
  }

  private searchMoves(depth: number, alpha: number, beta: number, entry: number): number {
    const { position, targets, priorities } = this;
    const { ply } = position;
    const first = ply * MAX_CHOICES;
    const end = position.listMoves(targets, priorities, first);
    if (end === first) return ply + 1 - WIN;
    this.rank(first, end, depth, entry < 0 ? -1 : this.table.move(entry));

    const estimatesBefore = this.estimates;
    let best = -UNBOUNDED;
    let bestTo = 0;
    for (let each = first; each < end; each++) {
      const to = pickBest(targets, priorities, each, end);
      if (ply === 0 && this.onlyMove >= 0 && to !== this.onlyMove) continue;
      const floor = Math.max(alpha, best);
      const estimatesOfOthers = this.estimates - estimatesBefore;
      position.make(to);
      const value =
        best === -UNBOUNDED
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
    const bound = best >= beta ? AT_LEAST : best <= alpha ? AT_MOST : 0;
    if (ply > 0 || this.onlyMove < 0)
      this.table.store(position, best, bound, this.estimates === estimatesBefore ? SOLVED : depth, bestTo);
    return best;
  }

  /** The value of a later move, just made: first a cheap test that it is no better, then in full if it is. */
  private challenge(depth: number, rank: number, floor: number, beta: number): number {
    if (depth === 1) return 0 - this.search(0, 0 - beta, 0 - floor);
    if (this.selective && depth >= LD && rank >= LM) {
      const value = 0 - this.search(depth - 1 - (rank >= LM2 ? R2 : R1), -1 - floor, 0 - floor);
      if (value <= floor) return value;
    }
    const value = 0 - this.search(depth - 1, -1 - floor, 0 - floor);
    return value > floor && value < beta ? 0 - this.search(depth - 1, 0 - beta, 0 - floor) : value;
  }

  /** Turns each move's gain into its priority. */
  private rank(first: number, end: number, depth: number, remembered: number): void {
    const { position, targets, priorities, history } = this;
    const side = position.ply & 1;
    for (let each = first; each < end; each++) {
      const to = targets[each];
      if (to === remembered) priorities[each] = UNBOUNDED;
      else if (depth >= OD)
        priorities[each] =
          priorities[each] * GO + position.bestGain(to) * BO + Math.min(history[to * 2 + side], HM);
      else priorities[each] = priorities[each] * GO + Math.min(history[to * 2 + side], HM);
    }
  }

  private estimate(): number {
    this.estimates++;
    return this.evaluator.evaluate();
  }
}
