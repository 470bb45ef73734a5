// The puzzles that are shipped.
import type { Evidence } from '../../computer/reasons/reason.js';
import { readCode } from '../../notation/code.js';
import { dayNumber } from '../../text/dates.js';
import { DAILIES, NUMBERED } from './data.js';
import { DAILY_EVIDENCE, NUMBERED_EVIDENCE } from './evidence-data.js';
import type { Puzzle } from './puzzle.js';

/** A Monday. The dailies repeat before and after their first run, so adding one would change other dates. */
export const FIRST_DAILY = '2026-12-21';

const numbered = NUMBERED.trim().split('\n');
const dailies = DAILIES.trim().split('\n');
const numberedEvidence = NUMBERED_EVIDENCE.trim().split('\n');
const dailyEvidence = DAILY_EVIDENCE.trim().split('\n');

export const DAILY_COUNT: number = dailies.length;

/** Numbers start at 1. */
export function numberedPuzzle(number: number): Puzzle {
  return readPuzzle(numbered[number - 1], numberedEvidence[number - 1]);
}

export function dailyPuzzle(date: string): Puzzle {
  const day = (dayNumber(date) - dayNumber(FIRST_DAILY)) % DAILY_COUNT;
  const index = (day + DAILY_COUNT) % DAILY_COUNT;
  return readPuzzle(dailies[index], dailyEvidence[index]);
}

/** A puzzle that has just been mined has no evidence yet. */
function readPuzzle(row: string, evidenceRow: string | undefined): Puzzle {
  const [code, solution, depth] = row.split(' ');
  const evidence = evidenceRow ? readEvidence(evidenceRow) : undefined;
  return { record: readCode(code), solution, depth: Number(depth), evidence };
}

function readEvidence(row: string): Evidence {
  const [better, worse, betterMargin, worseMargin] = row.split(' ');
  return {
    lines: { better: better.split(','), worse: worse.split(',') },
    margins: { better: Number(betterMargin), worse: Number(worseMargin) },
  };
}
