// Apart from the lessons' course, so that the puzzles' data is loaded only when one is opened.
import { dailyPuzzle, numberedPuzzle, PUZZLE_COUNT } from '../../core/training/puzzles/collection.js';
import type { Arcade } from '../app.js';
import { type Course, startingAt } from './courses.js';

export function puzzleCourse(arcade: Arcade, first?: number): Course {
  return startingAt(first, arcade, {
    kind: 'puzzle',
    count: PUZZLE_COUNT,
    exercise: (number) => ({ kind: 'puzzle', ...numberedPuzzle(number) }),
    isSolved: ({ puzzles }, number) => puzzles.has(number),
    deed: (number, effort) => ({ type: 'puzzle', number, ...effort }),
  });
}

export function dailyCourse(arcade: Arcade, date: string = arcade.today): Course {
  arcade.dailyDate = date;
  return {
    kind: 'daily',
    count: 1,
    first: 1,
    date,
    exercise: () => ({ kind: 'puzzle', ...dailyPuzzle(date) }),
    isSolved: ({ dailies }) => dailies.has(date),
    deed: (_, effort) => ({ type: 'daily', date, on: arcade.today, ...effort }),
  };
}
