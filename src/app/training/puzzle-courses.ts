import type { Idea } from '../../core/computer/reasons/idea.js';
import type { Progress } from '../../core/training/progress.js';
import { dailyPuzzle, numberedPuzzle } from '../../core/training/puzzles/collection.js';
import { PUZZLE_COUNT } from '../../core/training/puzzles/grades.js';
import { puzzlesWith } from '../../core/training/puzzles/puzzle-ideas.js';
import type { Course } from './courses.js';

/** Each puzzle is chosen by how the player has done. */
export const NUMBERED_PUZZLES: Course = {
  kind: 'puzzle',
  count: PUZZLE_COUNT,
  exercise: (number) => ({ kind: 'puzzle', ...numberedPuzzle(number) }),
  isSolved: ({ puzzles }, number) => puzzles.isSolved(number),
  first: ({ puzzles }) => puzzles.next ?? 1,
  after: ({ puzzles }) => puzzles.next,
};

/** For a person who is playing. */
export const PUZZLE_COURSE: Course = { ...NUMBERED_PUZZLES, hasOwnMistakes: true };

/** For a script, which has to know what comes next: the next number that is unsolved, going round to 1. */
export const PUZZLES_IN_ORDER: Course = {
  ...NUMBERED_PUZZLES,
  after: ({ puzzles }, solved) =>
    Array.from({ length: PUZZLE_COUNT }, (_, step) => 1 + ((solved + step) % PUZZLE_COUNT)).find(
      (number) => !puzzles.isSolved(number),
    ),
};

/** The unsolved puzzles with one idea, upwards from the player's grade, then downwards, and then those that needed help. */
export function ideaCourse(idea: Idea, hasOwnMistakes: boolean): Course {
  const numbers = puzzlesWith(idea);
  const after = ({ puzzles }: Progress, solved?: number): number | undefined => {
    // A mistake from a game has no number to go on from.
    const last = solved || puzzles.lastTooEasy;
    const easier = numbers.filter((each) => each <= last && each !== solved);
    const inTurn = [...numbers.filter((each) => each > last), ...easier.reverse()];
    return (
      inTurn.find((each) => !puzzles.isSolved(each)) ??
      inTurn.find((each) => puzzles.markOf(each) !== 'clean')
    );
  };
  return {
    ...NUMBERED_PUZZLES,
    idea,
    hasOwnMistakes,
    first: (progress) => after(progress) ?? numbers[0],
    after,
    sequel: PUZZLE_COURSE,
  };
}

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
