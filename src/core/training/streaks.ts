import { dayNumber, localDate } from '../text/dates.js';
import type { ProgressEntry } from './progress-events.js';

type DailyEntry = Extract<ProgressEntry, { type: 'daily' }>;

/** Logs of format 1 do not say when a daily was begun, so one solved this soon after midnight also counts. */
const GRACE_MS = 15 * 60_000;

/** The days whose puzzle was solved in time, and their runs. */
export class Streaks {
  private readonly days = new Set<number>();

  /** In time is on the day, the day before (when it is that day further east), or on the next if begun by then. */
  note({ date, on, begun, at }: DailyEntry): void {
    const daysLate = dayNumber(on) - dayNumber(date);
    const ranOver = daysLate === 1 && (begun === date || localDate(new Date(at - GRACE_MS)) === date);
    if (daysLate === 0 || daysLate === -1 || ranOver) this.days.add(dayNumber(date));
  }

  includes(date: string): boolean {
    return this.days.has(dayNumber(date));
  }

  /** The run that is still alive. Today's puzzle can be still to come, and tomorrow's already solved. */
  current(today: string): number {
    return Math.max(...[-1, 0, 1].map((offset) => this.runEndingOn(dayNumber(today) + offset)));
  }

  get best(): number {
    const lastDays = [...this.days].filter((day) => !this.days.has(day + 1));
    return lastDays.reduce((best, day) => Math.max(best, this.runEndingOn(day)), 0);
  }

  private runEndingOn(last: number): number {
    let length = 0;
    while (this.days.has(last - length)) length++;
    return length;
  }
}
