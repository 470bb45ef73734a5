// Apart from the lessons' course, so that the puzzles' data is loaded only when one is opened.
import { dailyPuzzle, numberedPuzzle, PUZZLE_COUNT } from '../../core/training/puzzles/collection.js';
import type { App } from '../app.js';
import { type Course, startingAt } from './courses.js';

export function puzzleCourse(app: App, first?: number): Course {
  return startingAt(first, app, {
    kind: 'puzzle',
    count: PUZZLE_COUNT,
    exercise: (number) => ({ kind: 'puzzle', ...numberedPuzzle(number) }),
    isSolved: ({ puzzles }, number) => puzzles.has(number),
    deed: (number, effort) => ({ type: 'puzzle', number, ...effort }),
  });
}

export function dailyCourse(app: App, date: string = app.today): Course {
  app.dailyDate = date;
  return {
    kind: 'daily',
    count: 1,
    first: 1,
    date,
    exercise: () => ({ kind: 'puzzle', ...dailyPuzzle(date) }),
    isSolved: ({ dailies }) => dailies.has(date),
    deed: (_, effort) => ({ type: 'daily', date, on: app.today, ...effort }),
  };
}
