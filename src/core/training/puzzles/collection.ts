// The puzzles that are shipped.
import { readCode } from '../../notation/code.js';
import { dayNumber } from '../../text/dates.js';
import { DAILIES, NUMBERED } from './data.js';
import { DAILY_LINES, NUMBERED_LINES } from './line-data.js';
import type { Puzzle, PuzzleLines, PuzzleTheme } from './puzzle.js';

/** A Monday. The dailies repeat before and after their first run, so adding one would change other dates. */
export const FIRST_DAILY = '2026-12-21';

const numbered = NUMBERED.trim().split('\n');
const dailies = DAILIES.trim().split('\n');
const numberedLines = NUMBERED_LINES.trim().split('\n');
const dailyLines = DAILY_LINES.trim().split('\n');

export const DAILY_COUNT: number = dailies.length;

/** Numbers start at 1. */
export function numberedPuzzle(number: number): Puzzle {
  return readPuzzle(numbered[number - 1], numberedLines[number - 1]);
}

export function dailyPuzzle(date: string): Puzzle {
  const day = (dayNumber(date) - dayNumber(FIRST_DAILY)) % DAILY_COUNT;
  const index = (day + DAILY_COUNT) % DAILY_COUNT;
  return readPuzzle(dailies[index], dailyLines[index]);
}

/** A puzzle that has just been mined has no lines yet. */
function readPuzzle(row: string, linesRow: string | undefined): Puzzle {
  const [code, solution, theme, depth] = row.split(' ');
  const lines = linesRow ? readLines(linesRow) : undefined;
  return { record: readCode(code), solution, theme: theme as PuzzleTheme, depth: Number(depth), lines };
}

function readLines(row: string): PuzzleLines {
  const [better, worse, fault] = row.split(' ');
  return { better: better.split(','), worse: worse.split(','), fault: fault as PuzzleLines['fault'] };
}
