import type { GameRecord } from '../engine/record.js';
import { positionAfter } from '../engine/record.js';
import type { Move } from '../engine/rules.js';
import type { Square } from '../engine/square.js';
import { bestMove, judgeLesson, type Lesson, lessonGame } from './lessons.js';
import { judgePuzzle } from './puzzles/judge.js';
import type { Judgement } from './puzzles/judgement.js';
import type { Puzzle } from './puzzles/puzzle.js';

/** A position with something to find in it. */
export type Exercise = { readonly record: GameRecord; readonly solution: Square } & (
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | ({ readonly kind: 'puzzle' } & Puzzle)
);

export function lessonExercise(lesson: Lesson): Exercise {
  const record = lessonGame(lesson);
  return { kind: 'lesson', lesson, record, solution: bestMove(positionAfter(record), lesson.moves).to };
}

/** A move to be judged: the last of those `played` since the exercise began. */
export interface Try {
  readonly exercise: Exercise;
  readonly played: readonly Move[];
}

export function judge({ exercise, played }: Try, cancelled?: () => boolean): Judgement {
  return exercise.kind === 'lesson'
    ? judgeLesson(exercise.lesson, played)
    : judgePuzzle(exercise, played, { cancelled });
}
