// A mistake from a game, set as an exercise of one move: find a better one.
import { SEEN_TURNS } from '../computer/costs.js';
import { bestForPoints } from '../computer/points-search.js';
import { explain } from '../computer/reasons/explain.js';
import type { Reason } from '../computer/reasons/reason.js';
import { Margins } from '../computer/solver/margins.js';
import { type Outcome, worthTo } from '../computer/solver/outcome.js';
import { Solver } from '../computer/solver/solver.js';
import { burns, playedOn } from '../engine/game.js';
import { type GameRecord, positionAfter } from '../engine/record.js';
import type { Move } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { type Judgement, refutation } from './puzzles/judgement.js';

export interface Mistake {
  /** The game, up to the move before the mistake. */
  readonly record: GameRecord;
  /** A better move. Any other that reaches the aim is right too. */
  readonly solution: Square;
  /** The mistake itself. */
  readonly played: Square;
  /** What the mistake gave up: a proved win, a proved draw, or points within two moves each. */
  readonly aim: 'win' | 'draw' | 'points';
}

/** A mistake may come early in a game, where a proof takes as much as a review gives to one position. */
const PROOF_NODES = 7_000_000;
/** Enough to notice that an answer which wins points throws the game away. */
const GLANCE_NODES = 300_000;
const POINTS_NODES = 3_000_000;
/** An answer may fall short of the solution by this many points. A costly move falls short by three or more. */
const NEAR_ENOUGH = 1;

/** `reason` is the solution's, against the mistake. */
export function judgeBetterMove(
  mistake: Mistake,
  reason: Reason,
  answer: Move,
  cancelled?: () => boolean,
): Judgement {
  const { solution, played, aim } = mistake;
  if (answer.to === solution) return { kind: 'solved', replies: [], reason };
  const position = positionAfter(mistake.record);
  const solver = new Solver();
  const against = (better: Square, worse: Square): Reason =>
    explain(position, better, worse, new Margins(solver, { nodes: PROOF_NODES, cancelled }));
  const outcomeOf = (move: Move): Outcome | null =>
    solver.prove(move.position, { nodes: aim === 'points' ? GLANCE_NODES : PROOF_NODES, cancelled }).outcome;

  const outcome = outcomeOf(answer);
  const toKeep =
    aim === 'points'
      ? outcomeOf(playedOn(position, [played])[0])
      : ({ win: answer.side, draw: 'draw' } as const)[aim];
  if (burns(answer) || (outcome && toKeep && worthTo(answer.side, outcome) < worthTo(answer.side, toKeep))) {
    const why = answer.to === played ? reason : against(solution, answer.to);
    return refutation(why, outcome === 'draw' ? 'draws' : 'loses');
  }
  if (aim === 'points') return judgeByPoints(mistake, answer, against);
  if (outcome) return { kind: 'solved', replies: [], reason: against(answer.to, played) };
  return answer.to === played
    ? refutation(reason, undefined)
    : { kind: 'wrong', replies: [], fault: 'unproved' };
}

function judgeByPoints(
  { record, solution, played }: Mistake,
  answer: Move,
  against: (better: Square, worse: Square) => Reason,
): Judgement {
  const position = positionAfter(record);
  const [best, given, mistaken] = [solution, answer.to, played].map((to) =>
    bestForPoints(position, SEEN_TURNS, POINTS_NODES, to),
  );
  if (!best || !given || !mistaken) return { kind: 'wrong', replies: [], fault: 'unproved' };
  return given.lead >= best.lead - NEAR_ENOUGH
    ? {
        kind: 'solved',
        replies: [],
        reason: against(answer.to, played),
      }
    : refutation(against(solution, answer.to), 'costs');
}
