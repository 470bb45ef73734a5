import type { Idea } from '../../core/computer/reasons/idea.js';
import { type Exercise, lessonExercise } from '../../core/training/exercise.js';
import { LESSONS } from '../../core/training/lessons.js';
import type { Progress } from '../../core/training/progress.js';
import { puzzlesWith } from '../../core/training/puzzles/puzzle-ideas.js';
import { placeAfter } from '../base/steps.js';

/** Exercises to work through, numbered from 1. */
export interface Course {
  readonly kind: 'lesson' | 'puzzle' | 'daily' | 'review';
  readonly count: number;
  /** For a daily. */
  readonly date?: string;
  /** For the practice of one idea, which keeps to the puzzles and the mistakes that have it. */
  readonly idea?: Idea;
  exercise(number: number): Exercise;
  isSolved(progress: Progress, number: number): boolean;
  /** Where to begin. */
  first(progress: Progress): number;
  /** Where to go after solving that number; undefined at the end of the course. */
  after(progress: Progress, number: number): number | undefined;
  /** Whether mistakes from the player's games come between its exercises. */
  readonly hasOwnMistakes?: boolean;
  /** The course that follows this one. With none, a game against the computer does. */
  readonly sequel?: Course;
}

/** The number before this one or after it, going round. */
export function numberBeside({ count, idea }: Course, number: number, step: 1 | -1): number {
  const numbers = idea ? puzzlesWith(idea) : Array.from({ length: count }, (_, index) => index + 1);
  return numbers[placeAfter(numbers.indexOf(number), numbers.length, step)];
}

/** In order, solved or not. */
export const LESSON_COURSE: Course = {
  kind: 'lesson',
  count: LESSONS.length,
  exercise: (number) => lessonExercise(LESSONS[number - 1]),
  isSolved: ({ lessons }, number) => lessons.has(LESSONS[number - 1].name),
  first: ({ lessons }) => Math.max(1, 1 + LESSONS.findIndex(({ name }) => !lessons.has(name))),
  after: (_, number) => (number < LESSONS.length ? number + 1 : undefined),
};

/** The search for a better move in a review. It leaves nothing in the player's progress. */
export function reviewCourse(exercise: Exercise): Course {
  return {
    kind: 'review',
    count: 1,
    exercise: () => exercise,
    isSolved: () => false,
    first: () => 1,
    after: () => undefined,
  };
}
