import type { Reason } from '../computer/reasons/reason.js';
import type { MoveReview } from '../computer/review/move-review.js';
import { type GameRecord, gameAfter, positionAfter } from '../engine/record.js';
import type { Square } from '../engine/square.js';
import { judgeBetterMove, type Mistake } from './better-move.js';
import { bestMove, judgeLesson, type Lesson, lessonGame } from './lessons.js';
import { judgePuzzle, type Solving } from './puzzles/judge.js';
import type { Judgement } from './puzzles/judgement.js';
import type { Puzzle } from './puzzles/puzzle.js';
import { reasonOfPuzzle } from './puzzles/puzzle-reason.js';

/** A position with something to find in it. */
export type Exercise = { readonly record: GameRecord; readonly solution: Square } & (
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | ({ readonly kind: 'puzzle' } & Puzzle)
  | ({ readonly kind: 'mistake'; readonly reason: Reason } & Mistake)
);

export function lessonExercise(lesson: Lesson): Exercise {
  const record = lessonGame(lesson);
  return { kind: 'lesson', lesson, record, solution: bestMove(positionAfter(record), lesson.moves).to };
}

/** `reason` is the solution's, against the mistake. */
export function mistakeExercise(mistake: Mistake, reason: Reason): Exercise {
  return { kind: 'mistake', ...mistake, reason };
}

/** The exercise of finding a better move than a clear mistake. Undefined for any other move. */
export function exerciseFromReview(
  game: GameRecord,
  { index, mistake, best, reason }: MoveReview,
): Exercise | undefined {
  if (mistake !== 'clear' || !best || !reason?.margins) return undefined;
  return mistakeExercise(
    { record: gameAfter(game, index), solution: best, played: game.moves[index].to, margins: reason.margins },
    reason,
  );
}

/** Why the solution beats the tempting move, or the mistake, in the first position. A lesson has its own words. */
export function reasonOf(exercise: Exercise): Reason | undefined {
  if (exercise.kind === 'lesson') return undefined;
  return exercise.kind === 'puzzle' ? reasonOfPuzzle(exercise) : exercise.reason;
}

/** A move to be judged: the last of those `played` since the exercise began. */
export interface Try extends Solving {
  readonly exercise: Exercise;
}

export function judge(attempt: Try, cancelled?: () => boolean): Judgement {
  const { exercise, played } = attempt;
  switch (exercise.kind) {
    case 'lesson':
      return judgeLesson(exercise.lesson, played);
    case 'puzzle':
      return judgePuzzle(exercise, attempt, { cancelled });
    case 'mistake':
      return judgeBetterMove(exercise, exercise.reason, played[0], cancelled);
  }
}
