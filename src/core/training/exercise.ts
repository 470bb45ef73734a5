import type { Reason } from '../computer/reasons/reason.js';
import type { MoveReview } from '../computer/review/move-review.js';
import { type GameRecord, gameAfter, positionAfter } from '../engine/record.js';
import type { Square } from '../engine/square.js';
import { judgeBetterMove, type Mistake } from './better-move.js';
import { bestMove, judgeLesson, type Lesson, lessonGame } from './lessons.js';
import { judgePuzzle, type Solving } from './puzzles/judge.js';
import type { Judgement } from './puzzles/judgement.js';
import { type Puzzle, reasonOfPuzzle } from './puzzles/puzzle.js';

/** A position with something to find in it. */
export type Exercise = { readonly record: GameRecord; readonly solution: Square } & (
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | ({ readonly kind: 'puzzle' } & Puzzle)
  | ({ readonly kind: 'mistake' } & Mistake)
);

export function lessonExercise(lesson: Lesson): Exercise {
  const record = lessonGame(lesson);
  return { kind: 'lesson', lesson, record, solution: bestMove(positionAfter(record), lesson.moves).to };
}

/** `record` is the game before the mistake. Undefined unless the reason's margins are proved. */
export function mistakeExercise(record: GameRecord, reason: Reason): Exercise | undefined {
  const { lines, margins } = reason;
  return (
    margins && { kind: 'mistake', record, solution: lines.better[0], played: lines.worse[0], margins, reason }
  );
}

/** The exercise of finding a better move than a clear mistake. Undefined for any other move. */
export function exerciseFromReview(
  game: GameRecord,
  { index, mistake, reason }: MoveReview,
): Exercise | undefined {
  return mistake === 'clear' && reason ? mistakeExercise(gameAfter(game, index), reason) : undefined;
}

/** Why the solution beats the tempting move, or the mistake, in the first position. A lesson's comes with its solve. */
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
      return judgeBetterMove(exercise, played[0], cancelled);
  }
}
