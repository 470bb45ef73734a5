import { weekdayOf } from '../../core/text/dates.js';
import { plural } from '../../core/text/numbers.js';
import type { Progress } from '../../core/training/progress.js';
import { commandLine } from '../command-line.js';

/** Said once the date's puzzle is solved. */
export function describeStreak(progress: Progress, date: string, today: string): string {
  return date === today
    ? `Streak: ${plural(progress.streak(today), 'day')}.`
    : 'Only a puzzle solved on its own day adds to your streak.';
}

/** To paste to a friend, so it names no square and no idea. Nothing until the puzzle is solved. */
export function dailyResult(progress: Progress, date: string, today: string): string[] {
  const effort = progress.dailies.get(date);
  if (!effort) return [];
  const misses = effort.misses > 0 ? plural(effort.misses, 'wrong move') : 'no wrong moves';
  const hints = effort.hints > 0 ? plural(effort.hints, 'hint') : 'no hints';
  const streak = date === today ? ` ${describeStreak(progress, date, today)}` : '';
  return [
    `Star Duel daily, ${weekdayOf(date)} ${date}`,
    `Solved with ${misses} and ${hints}.${streak}`,
    `Your turn: ${commandLine(['daily', '--date', date])}`,
  ];
}
