import { type Exercise, lessonExercise } from '../../core/training/exercise.js';
import { LESSONS } from '../../core/training/lessons.js';
import type { Progress } from '../../core/training/progress.js';
import type { Effort, ProgressEvent } from '../../core/training/progress-events.js';
import type { App } from '../app.js';

/** Exercises to work through, numbered from 1. */
export interface Course {
  readonly kind: 'lesson' | 'puzzle' | 'daily';
  readonly count: number;
  /** Where to begin. */
  readonly first: number;
  /** For a daily. */
  readonly date?: string;
  exercise(number: number): Exercise;
  isSolved(progress: Progress, number: number): boolean;
  deed(number: number, effort: Effort): ProgressEvent;
}

/** The first that is not yet solved after this one, going round to the start. */
function nextUnsolved(
  { count, isSolved }: Omit<Course, 'first'>,
  progress: Progress,
  after: number,
): number | undefined {
  return Array.from({ length: count }, (_, step) => 1 + ((after + step) % count)).find(
    (number) => !isSolved(progress, number),
  );
}

export function startingAt(first: number | undefined, app: App, course: Omit<Course, 'first'>): Course {
  return { ...course, first: first ?? nextUnsolved(course, app.progress.read(), 0) ?? 1 };
}

export function lessonCourse(app: App, first?: number): Course {
  return startingAt(first, app, {
    kind: 'lesson',
    count: LESSONS.length,
    exercise: (number) => lessonExercise(LESSONS[number - 1]),
    isSolved: ({ lessons }, number) => lessons.has(LESSONS[number - 1].name),
    deed: (number) => ({ type: 'lesson', lesson: LESSONS[number - 1].name }),
  });
}

/** Lessons go in order, solved or not; puzzles go on to one that is new. */
export function following(course: Course, progress: Progress, number: number): number | undefined {
  if (course.kind === 'lesson') return number < course.count ? number + 1 : undefined;
  return nextUnsolved(course, progress, number);
}
