// Checks all that is said in a puzzle: its reason, the hints on the way, a wrong move, and the solve after it.
import { describeReason } from '../../src/app/reasons/messages.js';
import { describeHint, explainWrong } from '../../src/app/training/messages.js';
import type { Reason } from '../../src/core/computer/reasons/reason.js';
import { burns, playedOn, previews } from '../../src/core/engine/game.js';
import { positionAfter } from '../../src/core/engine/record.js';
import type { Square } from '../../src/core/engine/square.js';
import {
  type Attempt,
  begin,
  gameOf,
  hinted,
  judged,
  takenBack,
  tried,
} from '../../src/core/training/attempt.js';
import { judge } from '../../src/core/training/exercise.js';
import type { Puzzle } from '../../src/core/training/puzzles/puzzle.js';
import { LeadProver } from './lead-prover.js';
import { claimFaults, lineFaults } from './reason-proof.js';
import { clueFaults, sentenceFaults, squaresIn } from './sentence-proof.js';

const NODES = 20_000_000;

/** What is wrong with a reason's claims, its lines or its words. Throws `TooHard` if the prover gives up. */
export function faultsOfReason(reason: Reason, prover: LeadProver = new LeadProver(NODES)): string[] {
  return [
    ...lineFaults(reason, prover),
    ...claimFaults(reason, prover),
    ...sentenceFaults(describeReason({}, reason), reason),
  ];
}

/** Of the puzzle's own reason and its first hint. */
export function storedFaults(puzzle: Puzzle): string[] {
  const start = begin({ kind: 'puzzle', ...puzzle });
  if (!puzzle.evidence || !start.reason) return ['it has no evidence: run `npm run puzzles:explain`'];
  const isSolution = start.reason.lines.better[0] === puzzle.solution;
  return [...(isSolution ? [] : ['its reason is about another move']), ...stepFaults(start)];
}

/** Of what is worked out during play: one wrong move, which `pick` chooses, and then a solve by the hints. */
export function playedFaults(puzzle: Puzzle, pick: (count: number) => number): string[] {
  const { record, solution } = puzzle;
  const others = previews(positionAfter(record)).filter((move) => move.to !== solution && !burns(move));
  const { to } = others[pick(others.length)];
  const wrong = after(hinted(begin({ kind: 'puzzle', ...puzzle })), to);
  const faults = wrongMoveFaults(wrong);
  let attempt = after(takenBack(wrong), solution);
  for (; attempt.phase === 'choosing'; attempt = after(attempt, attempt.solution))
    faults.push(...stepFaults(attempt));
  const comparison = attempt.aside ?? attempt.reason;
  if (comparison?.lines.worse[0] !== to) return [...faults, `the solve is not compared with ${to}`];
  return [...faults, ...faultsOfReason(comparison)];
}

/** The attempt once this move has been played and judged. */
export function after(attempt: Attempt, to: Square): Attempt {
  const asked = tried(attempt, playedOn(positionAfter(gameOf(attempt)), [to])[0]);
  return judged(asked, judge(asked));
}

export function wrongMoveFaults(attempt: Attempt): string[] {
  const { phase, refutation, solution, played, accepted } = attempt;
  if (phase !== 'wrong' || !refutation) return [`${played[accepted].to} is not refuted`];
  const text = explainWrong(attempt);
  return [
    ...faultsOfReason(refutation),
    ...(squaresIn(text).includes(solution) ? [`the move is named, in "${text}"`] : []),
  ];
}

function stepFaults(attempt: Attempt): string[] {
  const { reason } = attempt;
  if (!reason) return [];
  return [
    ...faultsOfReason(reason),
    ...(reason.idea ? clueFaults(describeHint(hinted(attempt)), reason) : []),
  ];
}
