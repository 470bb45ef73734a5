// A mistake from a game, set as an exercise of one move: find a move that is this many points better.
import { explain } from '../computer/reasons/explain.js';
import type { ByMove, Reason } from '../computer/reasons/reason.js';
import { justAbove, Margins } from '../computer/solver/margins.js';
import { REVIEW_MEGABYTES, Solver } from '../computer/solver/solver.js';
import { type GameRecord, positionAfter } from '../engine/record.js';
import type { Move } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { type Judgement, refutation } from './puzzles/judgement.js';

export interface Mistake {
  /** The game, up to the move before the mistake. */
  readonly record: GameRecord;
  /** A better move. Any other that ends as well is right too. */
  readonly solution: Square;
  /** The mistake itself. */
  readonly played: Square;
  /** The mover's margins after the solution and after the mistake: infinite where a side must burn. */
  readonly margins: ByMove<number>;
  /** The solution's, against the mistake. */
  readonly reason: Reason;
}

/** A mistake may be a game's first move, where a proof takes as much as a review gives to one position. */
const PROOF_NODES = 20_000_000;
/** The answer is judged by then, so its reason may not keep the player waiting as long. */
const REASON_NODES = 5_000_000;

export function judgeBetterMove(
  { record, solution, played, margins, reason }: Mistake,
  answer: Move,
  cancelled?: () => boolean,
): Judgement {
  if (answer.to === solution) return { kind: 'solved', replies: [], reason };
  if (answer.to === played) return refutation(reason, 'costs');
  const solver = new Solver(REVIEW_MEGABYTES);
  const within = (nodes: number): Margins => new Margins(solver, { nodes, cancelled });
  // A burn has no price in points, so any move that escapes it is enough.
  const least = margins.worse === -Infinity ? justAbove(margins.worse) : margins.better;
  const isEnough = within(PROOF_NODES).reaches(answer.position, answer.side, least);
  if (isEnough === null) return { kind: 'wrong', replies: [], fault: 'unproved' };
  const position = positionAfter(record);
  return isEnough
    ? { kind: 'solved', replies: [], reason: explain(position, answer.to, played, within(REASON_NODES)) }
    : refutation(explain(position, solution, answer.to, within(REASON_NODES)), 'costs');
}
