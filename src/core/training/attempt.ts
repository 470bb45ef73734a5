import type { Reason } from '../computer/reasons/reason.js';
import { playedOn } from '../engine/game.js';
import type { GameRecord } from '../engine/record.js';
import type { Move } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { type Exercise, reasonOf, type Try } from './exercise.js';
import type { Effort } from './progress-events.js';
import type { Judgement } from './puzzles/judgement.js';

/** Someone's way through an exercise. Each step gives a new one. */
export interface Attempt extends Try, Effort {
  readonly phase: 'choosing' | 'judging' | 'wrong' | 'solved';
  /** How many of the moves played are right. Those after them are being judged, or show why they are not. */
  readonly accepted: number;
  /** A right move from the last accepted position. */
  readonly solution: Square;
  /** Why the solution beats the tempting move. Once solved, it is the explanation of the solve. */
  readonly reason?: Reason;
  /** How much of the solution has been given away. */
  readonly hint?: 'idea' | 'move';
  /** What was the matter with the last wrong move. */
  readonly fault?: Judgement['fault'];
  /** The solution against the last wrong move. Only its worse line may be shown before the solve. */
  readonly refutation?: Reason;
}

export function begin(exercise: Exercise): Attempt {
  return {
    exercise,
    played: [],
    accepted: 0,
    phase: 'choosing',
    solution: exercise.solution,
    reason: reasonOf(exercise),
    misses: 0,
    hints: 0,
  };
}

/** The exercise's game, with the moves that are on the board now. */
export function gameOf({ exercise: { record }, played }: Try): GameRecord {
  return { ...record, moves: [...record.moves, ...played] };
}

export function tried(attempt: Attempt, move: Move): Attempt {
  return { ...attempt, played: [...attempt.played, move], phase: 'judging' };
}

export function judged(
  attempt: Attempt,
  { kind, replies, fault, reason, next = attempt.solution }: Judgement,
): Attempt {
  const played = [
    ...attempt.played,
    ...playedOn(attempt.played[attempt.played.length - 1].position, replies),
  ];
  if (kind === 'wrong') {
    const wrong: Attempt = { ...attempt, played, phase: 'wrong', fault, refutation: reason };
    return fault === 'unproved'
      ? wrong
      : { ...wrong, misses: attempt.misses + 1, wrongMove: wrongMoveOf(attempt) };
  }
  const phase = kind === 'solved' ? 'solved' : 'choosing';
  return {
    ...attempt,
    played,
    accepted: played.length,
    phase,
    solution: next,
    reason,
    hint: undefined,
  };
}

/** The last wrong move in the earliest position that had one, since the first move is what a puzzle is about. */
function wrongMoveOf({ wrongMove, accepted, played }: Attempt): Attempt['wrongMove'] {
  return wrongMove && wrongMove.after < accepted ? wrongMove : { after: accepted, to: played[accepted].to };
}

export function takenBack(attempt: Attempt): Attempt {
  return { ...attempt, played: attempt.played.slice(0, attempt.accepted), phase: 'choosing' };
}

/** First the idea and its stars, then the move. With no stars to point at, the move comes at once. */
export function hinted(attempt: Attempt): Attempt {
  if (attempt.hint === 'move') return attempt;
  const hint = attempt.hint || !attempt.reason?.squares.length ? 'move' : 'idea';
  return { ...attempt, hint, hints: attempt.hints + 1 };
}
