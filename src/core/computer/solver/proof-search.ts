import type { Side } from '../../engine/board.js';
import { MAX_CHOICES, mix, PackedPosition } from '../../engine/packed.js';
import type { Position } from '../../engine/rules.js';
import { type Square, squareOfIndex } from '../../engine/square.js';
import { MOVER, NO_ENTRY, type ProofTable, SCORE_BITS, WAITER } from './proof-table.js';
import { GUESS_TURNS, type Prospects } from './prospects.js';

/** A line longer than this ends the search with no answer. */
const MAX_LINE = 1000;
/** Under a longer stall limit than this, or none, a wait cannot be followed to its end. */
const LONGEST_WAIT = 100;
/** There, the side whose success is to be proved must see something taken within this many turns. */
const SHORT_WAIT = 16;
/** The reach of a proof that no wait can spoil. */
const ANY_WAIT = LONGEST_WAIT + 1;
const NEVER = 1e30;
/**
 * What a move other than the hardest adds to a disproof, if it takes something and if not. A plain sum would
 * count transpositions many times, and quiet moves lead to the most.
 */
const SHARES = [0.9, 0.15];
/** A move is kept until it looks this much worse than the next best, and than it did: switching costs. */
const PAST_RUNNER_UP = 1.5;
const LEAST_GROWTH = 1.6;
const NODES_BETWEEN_CHECKS = 2048;
const ROOT = 0;
/** The sides, by who moves first from the position asked about. */
export const FIRST = 0;
export const SECOND = 1;
/** Past the longest line's slots: room for one more list of moves. */
const SPARE = (MAX_LINE + 1) * MAX_CHOICES;

/** Scratch space, which holds nothing from one question to the next. */
export class Slots {
  readonly targets = new Int16Array(SPARE + MAX_CHOICES);
  readonly gains = new Int32Array(SPARE + MAX_CHOICES);
  readonly quiet = new Uint8Array(SPARE);
  readonly reaches = new Int16Array(SPARE);
  readonly proofs = new Float64Array(SPARE);
  readonly disproofs = new Float64Array(SPARE);
}

/**
 * Depth-first proof-number search, for one question at a time: does the mover end with the lead it needs?
 *
 * A side's *surplus* is its lead less the lead it needs, so exactly one side has a surplus of 0 or more, and a
 * proof holds for any greater surplus. That side is *patient*: the stall would suit it. A proof's *reach* says
 * how near the stall may be: a patient winner's holds with at most `reach` turns left, and the other side's
 * with at least `-reach`.
 *
 * Each position on the line, and each of its children, has a slot. `proofs` there estimates the work to show
 * that its mover succeeds, and `disproofs` that it fails; 0 means done.
 */
export class ProofSearch {
  nodes = 0;
  /** Whether waits are followed to their end. If not, only the prover's success is a proof. */
  readonly exact: boolean;
  readonly position: PackedPosition;

  /** The turns left after something is taken. */
  private readonly fullWait: number;
  private readonly lastMoveInSight: boolean;
  /** The side whose success is to be proved. */
  private prover = FIRST;
  private bestTarget = 0;
  private stopped = false;
  private nextCheck = 0;

  private readonly proofLimits = new Float64Array(MAX_LINE + 1);
  private readonly disproofLimits = new Float64Array(MAX_LINE + 1);

  constructor(
    start: Position,
    side: Side,
    private readonly table: ProofTable,
    private readonly prospects: Prospects,
    private readonly slots: Slots,
    private readonly shouldStop: (nodes: number) => boolean,
  ) {
    const position = new PackedPosition(start, side, MAX_LINE + 1 + GUESS_TURNS);
    this.position = position;
    this.exact = position.stallLimit <= LONGEST_WAIT;
    this.fullWait = this.exact ? position.stallLimit : SHORT_WAIT;
    const starsAndMines = position.points.filter((points) => points !== 0).length;
    this.lastMoveInSight = position.movesLeft <= (starsAndMines + 1) * this.fullWait;
  }

  get turnsLeft(): number {
    return Math.min(this.position.stallLimit - this.position.quietTurns, this.fullWait);
  }

  /** The best first move of the last question. */
  get bestMove(): Square {
    return squareOfIndex(this.bestTarget, this.position.size);
  }

  /** A guess at the mover's final lead. */
  get expectedLead(): number {
    const { position } = this;
    return position.lead + this.prospects.expectedGain(position);
  }

  /** No game from here ends on the scores with a greater lead than this, so only a forced burn goes beyond it. */
  get greatestLead(): number {
    const { moverScore, waiterScore, pointsLeft } = this.position;
    return moverScore + waiterScore + pointsLeft;
  }

  /** Whether the mover is proved to end with this lead or more, or proved not to. Null if neither is. */
  reaches(lead: number): boolean | null {
    if (lead === -Infinity) return true;
    const succeeds = this.lookUp(lead, FIRST) ?? this.achieves(lead, FIRST);
    if (this.exact || succeeds !== false) return succeeds;
    // So far the mover has only failed in a hurry.
    return (this.lookUp(lead, SECOND) ?? this.achieves(lead, SECOND)) === false ? false : null;
  }

  /**
   * With no stall to force its hand a side could go round in circles, so this is the move that reaches the lead
   * and takes something soonest. Null where there is a stall, or no such move is found.
   */
  soonestMove(lead: number): Square | null {
    for (let turns = 1; !this.exact && turns < this.turnsLeft; turns++) {
      const succeeds = this.achieves(lead, FIRST, turns);
      if (succeeds !== false) return succeeds ? this.bestMove : null;
    }
    return null;
  }

  /** Whether the mover can end with this lead or more, by a search that finds a `bestMove`. Null if it was stopped. */
  achieves(need: number, prover: number, turnsLeft: number = this.turnsLeft): boolean | null {
    const { ply } = this.position;
    this.prover = (ply & 1) ^ prover;
    this.stopped ||= this.shouldStop(this.nodes);
    this.proofLimits[ply] = this.disproofLimits[ply] = NEVER;
    this.prove(ROOT, ROOT + 1, this.surplusOver(need), turnsLeft);
    return this.answer;
  }

  /** The answer to `achieves`, if it takes no search. */
  private lookUp(need: number, prover: number): boolean | null {
    const { position } = this;
    this.prover = (position.ply & 1) ^ prover;
    this.assess(ROOT, this.surplusOver(need), this.turnsLeft);
    return this.answer;
  }

  private get answer(): boolean | null {
    if (this.slots.proofs[ROOT] === 0) return true;
    return this.slots.disproofs[ROOT] === 0 ? false : null;
  }

  private surplusOver(need: number): number {
    const most = this.greatestLead;
    return this.position.lead - Math.max(-most, Math.min(need, most + 1));
  }

  /** Works on the position until it is settled or a number passes its limit. Its children go from `first` on. */
  private prove(slot: number, first: number, surplus: number, turnsLeft: number): void {
    const { position, proofLimits, disproofLimits } = this;
    const { proofs, disproofs, quiet } = this.slots;
    const { ply } = position;
    const nodesBefore = this.nodes;
    const end = this.expand(first, surplus, turnsLeft);
    if (this.nodes >= this.nextCheck) {
      this.nextCheck = this.nodes + NODES_BETWEEN_CHECKS;
      this.stopped ||= this.shouldStop(this.nodes);
    }
    if (ply >= MAX_LINE) this.stopped = true;

    let best = first;
    for (;;) {
      let proof = NEVER;
      let runnerUp = NEVER;
      let hardest = 0;
      let hardestShare = 0;
      let sum = 0;
      for (let child = first; child < end; child++) {
        const work = disproofs[child];
        if (work < proof) {
          runnerUp = proof;
          proof = work;
          best = child;
        } else if (work < runnerUp) runnerUp = work;
        const share = SHARES[quiet[child]] * proofs[child];
        sum += share;
        if (proofs[child] <= hardest) continue;
        hardest = proofs[child];
        hardestShare = share;
      }
      const disproof = proof === 0 ? NEVER : Math.min(hardest + (sum - hardestShare), NEVER / 4);
      proofs[slot] = proof;
      disproofs[slot] = disproof;
      if (proof >= proofLimits[ply] || disproof >= disproofLimits[ply] || this.stopped) break;

      proofLimits[ply + 1] = Math.min(
        NEVER,
        Math.max(proofs[best] + disproofLimits[ply] - disproof, LEAST_GROWTH * proofs[best]),
      );
      disproofLimits[ply + 1] = Math.min(
        NEVER,
        Math.max(Math.min(proofLimits[ply], PAST_RUNNER_UP * runnerUp), LEAST_GROWTH * proof),
      );
      position.make(this.slots.targets[best]);
      this.prove(best, end, -1 - surplus - this.slots.gains[best], this.turnsAfter(turnsLeft));
      position.unmake();
    }
    if (slot === ROOT) this.bestTarget = this.slots.targets[best];

    const entry = this.table.claim(position, this.terms(), this.nodes - nodesBefore);
    if (proofs[slot] === 0) {
      this.slots.reaches[slot] = this.reachOver(best, best + 1, this.isPatient(surplus));
      this.table.storeWin(entry, MOVER, surplus, this.slots.reaches[slot], position.moverScore);
    } else if (disproofs[slot] === 0) {
      this.slots.reaches[slot] = this.reachOver(first, end, !this.isPatient(surplus));
      this.table.storeWin(entry, WAITER, -1 - surplus, this.slots.reaches[slot], position.moverScore);
    } else this.table.storeOpen(entry, surplus, proofs[slot], disproofs[slot]);
  }

  /** Fills a slot for each move, up to the first that is known to succeed, and returns the end. */
  private expand(first: number, surplus: number, turnsLeft: number): number {
    const { position } = this;
    const { targets, gains } = this.slots;
    const end = position.listMoves(targets, gains, first);
    for (let child = first; child < end; child++) {
      position.make(targets[child]);
      this.slots.quiet[child] = position.quietTurns > 0 ? 1 : 0;
      this.assess(child, -1 - surplus - gains[child], this.turnsAfter(turnsLeft));
      position.unmake();
      if (this.slots.disproofs[child] === 0) return child + 1;
    }
    return end;
  }

  /** Fills the slot with what can be said of the position without a search. */
  private assess(slot: number, surplus: number, turnsLeft: number): void {
    const { position, table } = this;
    const { pointsLeft } = position;
    const patient = this.isPatient(surplus);
    this.nodes++;
    if (pointsLeft === 0 || position.movesLeft <= 0 || this.isClinched(surplus)) {
      this.settle(slot, surplus >= 0, surplus >= 0 === patient ? ANY_WAIT : 0);
      return;
    }
    if (turnsLeft === 0) {
      this.settle(slot, patient, 0);
      return;
    }
    if (surplus + 2 * this.prospects.capture(position) >= pointsLeft && this.clinches(surplus)) {
      this.settle(slot, true, patient ? ANY_WAIT : -1);
      return;
    }
    const entry = table.find(position, this.terms());
    if (entry !== NO_ENTRY) {
      if (this.recall(slot, entry, MOVER, surplus, patient, turnsLeft)) return;
      if (this.recall(slot, entry, WAITER, -1 - surplus, !patient, turnsLeft)) return;
      if (table.isOpenAt(entry, surplus)) {
        this.slots.proofs[slot] = table.proof(entry);
        this.slots.disproofs[slot] = table.disproof(entry);
        return;
      }
    }
    const odds = this.prospects.odds(position, surplus);
    const work = this.prospects.work(position);
    this.slots.proofs[slot] = work / odds;
    this.slots.disproofs[slot] = work * odds;
  }

  /** Whether the points left cannot undo the surplus, and its holder can never be forced onto a mine. */
  private isClinched(surplus: number): boolean {
    const { position } = this;
    if (surplus >= position.pointsLeft) return position.canWaitOn(position.mover);
    return -1 - surplus >= position.pointsLeft && position.canWaitOn(position.waiter);
  }

  /** Whether one move takes the mover beyond being caught. */
  private clinches(surplus: number): boolean {
    const { position } = this;
    const { targets, gains } = this.slots;
    for (let each = SPARE, end = position.listMoves(targets, gains, SPARE); each < end; each++) {
      const gain = gains[each];
      if (gain > 0 && surplus + 2 * gain >= position.pointsLeft && position.canWaitOn(targets[each]))
        return true;
    }
    return false;
  }

  /** Settles the slot if the table has a win for the side that holds here. */
  private recall(
    slot: number,
    entry: number,
    side: number,
    surplus: number,
    patient: boolean,
    turnsLeft: number,
  ): boolean {
    if (!this.table.hasWin(entry, side, surplus, this.position.moverScore)) return false;
    const stored = this.table.reach(entry, side);
    // What won from behind wins from in front, where the stall can only help.
    const reach = patient && stored < 0 ? ANY_WAIT : stored;
    if ((patient ? turnsLeft : -turnsLeft) > reach) return false;
    this.settle(slot, side === MOVER, reach);
    return true;
  }

  private settle(slot: number, succeeds: boolean, reach: number): void {
    this.slots.proofs[slot] = succeeds ? 0 : NEVER;
    this.slots.disproofs[slot] = succeeds ? NEVER : 0;
    this.slots.reaches[slot] = reach;
  }

  /** The reach of a proof that rests on these children. Only the quiet moves bring the stall nearer. */
  private reachOver(first: number, end: number, winnerIsPatient: boolean): number {
    let reach = winnerIsPatient ? ANY_WAIT : -1;
    for (let child = first; child < end; child++) {
      if (this.slots.quiet[child])
        reach = Math.min(reach, this.slots.reaches[child] + (winnerIsPatient ? 1 : -1));
    }
    return reach;
  }

  private isPatient(surplus: number): boolean {
    return this.exact ? surplus >= 0 : (this.position.ply & 1) !== this.prover;
  }

  /** The turns left after the move just made. */
  private turnsAfter(turnsLeft: number): number {
    return this.position.quietTurns === 0 ? this.fullWait : turnsLeft - 1;
  }

  private terms(): number {
    const { position } = this;
    const waits = this.exact ? this.fullWait : ANY_WAIT + ((position.ply & 1) ^ this.prover);
    return (
      mix(waits | (this.lastMoveInSight ? position.movesLeft << 8 : 0)) ^ (position.moverScore & ~SCORE_BITS)
    );
  }
}
