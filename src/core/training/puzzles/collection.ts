// The puzzles that are shipped. Load this only when one is wanted: it brings the data with it.
import { readCode } from '../../notation/code.js';
import { dayNumber } from '../../text/dates.js';
import { DAILIES, NUMBERED } from './data.js';
import type { Puzzle, PuzzleTheme } from './puzzle.js';

/** A Monday. The dailies repeat for ever on both sides of their first run, so none can be added to it. */
export const FIRST_DAILY = '2026-12-21';

const numbered = NUMBERED.trim().split('\n');
const dailies = DAILIES.trim().split('\n');

export const PUZZLE_COUNT: number = numbered.length;
export const DAILY_COUNT: number = dailies.length;

/** Numbers start at 1. */
export function numberedPuzzle(number: number): Puzzle {
  return readPuzzle(numbered[number - 1]);
}

export function dailyPuzzle(date: string): Puzzle {
  const day = (dayNumber(date) - dayNumber(FIRST_DAILY)) % DAILY_COUNT;
  return readPuzzle(dailies[(day + DAILY_COUNT) % DAILY_COUNT]);
}

function readPuzzle(line: string): Puzzle {
  const [code, solution, theme, depth] = line.split(' ');
  return { record: readCode(code), solution, theme: theme as PuzzleTheme, depth: Number(depth) };
}
