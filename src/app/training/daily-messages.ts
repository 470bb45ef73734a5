import { dayNumber } from '../../core/text/dates.js';
import { plural } from '../../core/text/numbers.js';
import type { DailyResult, Progress } from '../../core/training/progress.js';
import { commandForFriend } from '../base/command-line.js';
import type { Course } from './courses.js';
import { nameExercise } from './messages.js';

const MARKS = {
  picture: { miss: '🟥', hint: '💡', solve: '⭐' },
  ascii: { miss: 'x', hint: '?', solve: '*' },
};
/** With more wrong moves and hints than this, the row of marks starts with dots. */
const MOST_MARKS = 12;

/** Said once the date's puzzle is solved. */
export function describeStreak({ streaks }: Progress, date: string, today: string): string {
  return streaks.includes(date)
    ? `Streak: ${plural(streaks.current(today), 'day')}.`
    : 'Only a puzzle solved on its own day adds to your streak.';
}

/** The marks and the streak, for the player. */
export function describeDailySolve(progress: Progress, date: string, today: string, ascii: boolean): string {
  const result = progress.dailies.get(date);
  return result ? `${setbackRow(result, ascii)} ${describeStreak(progress, date, today)}` : '';
}

/** To paste to a friend, so it names no square and no idea. Nothing unless it is a daily, and solved. */
export function dailyResult(progress: Progress, daily: Course, today: string, ascii: boolean): string[] {
  const { date = '' } = daily;
  const result = progress.dailies.get(date);
  if (!result) return [];
  const misses = result.misses > 0 ? plural(result.misses, 'wrong move') : 'no wrong moves';
  const hints = result.hints > 0 ? plural(result.hints, 'hint') : 'no hints';
  const isInStreak = progress.streaks.includes(date) && Math.abs(dayNumber(date) - dayNumber(today)) <= 1;
  return [
    `Star Duel daily, ${nameExercise(daily, 1, daily.exercise(1))}`,
    setbackRow(result, ascii),
    `Solved with ${misses} and ${hints}.${isInStreak ? ` ${describeStreak(progress, date, today)}` : ''}`,
    `Your turn: ${commandForFriend(['daily', '--date', date])}`,
  ];
}

/** One for each wrong move and hint, in order, and one for the solve. */
function setbackRow({ setbacks }: DailyResult, ascii: boolean): string {
  const signs = ascii ? MARKS.ascii : MARKS.picture;
  const marks = setbacks.slice(-MOST_MARKS).map((setback) => signs[setback]);
  return `${setbacks.length > MOST_MARKS ? '...' : ''}${marks.join('')}${signs.solve}`;
}
