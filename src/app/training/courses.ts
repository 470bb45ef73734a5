import { type Exercise, lessonExercise } from '../../core/training/exercise.js';
import { LESSONS } from '../../core/training/lessons.js';
import type { Progress } from '../../core/training/progress.js';
import { dailyPuzzle, numberedPuzzle, PUZZLE_COUNT } from '../../core/training/puzzles/collection.js';

/** Exercises to work through, numbered from 1. */
export interface Course {
  readonly kind: 'lesson' | 'puzzle' | 'daily';
  readonly count: number;
  /** For a daily. */
  readonly date?: string;
  exercise(number: number): Exercise;
  isSolved(progress: Progress, number: number): boolean;
  /** Where to begin. */
  first(progress: Progress): number;
  /** Where to go after solving that number; undefined at the end of the course. */
  after(progress: Progress, number: number): number | undefined;
  /** The course that follows this one. With none, a game against the computer does. */
  readonly sequel?: Course;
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

/** Each puzzle is chosen by how the player has done. */
export const PUZZLE_COURSE: Course = {
  kind: 'puzzle',
  count: PUZZLE_COUNT,
  exercise: (number) => ({ kind: 'puzzle', ...numberedPuzzle(number) }),
  isSolved: ({ puzzles }, number) => puzzles.isSolved(number),
  first: ({ puzzles }) => puzzles.next ?? 1,
  after: ({ puzzles }) => puzzles.next,
};

/** For a script, which has to know what comes next: the next number that is unsolved, going round to 1. */
export const PUZZLES_IN_ORDER: Course = {
  ...PUZZLE_COURSE,
  after: ({ puzzles }, solved) =>
    Array.from({ length: PUZZLE_COUNT }, (_, step) => 1 + ((solved + step) % PUZZLE_COUNT)).find(
      (number) => !puzzles.isSolved(number),
    ),
};

export function dailyCourse(date: string): Course {
  return {
    kind: 'daily',
    count: 1,
    date,
    exercise: () => ({ kind: 'puzzle', ...dailyPuzzle(date) }),
    isSolved: ({ dailies }) => dailies.has(date),
    first: () => 1,
    after: () => undefined,
    sequel: PUZZLE_COURSE,
  };
}
