import { dateOfDay, dayNumber } from '../../src/core/text/dates.js';
import {
  DAILY_COUNT,
  dailyPuzzle,
  FIRST_DAILY,
  numberedPuzzle,
} from '../../src/core/training/puzzles/collection.js';
import { PUZZLE_COUNT } from '../../src/core/training/puzzles/grades.js';
import type { Puzzle } from '../../src/core/training/puzzles/puzzle.js';

export interface Shipped {
  readonly name: string;
  readonly puzzle: Puzzle;
}

export function shippedNumbered(): Shipped[] {
  return Array.from({ length: PUZZLE_COUNT }, (_, index) => ({
    name: `puzzle ${index + 1}`,
    puzzle: numberedPuzzle(index + 1),
  }));
}

export function shippedDailies(): Shipped[] {
  return Array.from({ length: DAILY_COUNT }, (_, day) => {
    const date = dateOfDay(dayNumber(FIRST_DAILY) + day);
    return { name: `daily ${date}`, puzzle: dailyPuzzle(date) };
  });
}
