import { localDate, midnightAfter } from '../text/dates.js';

export interface Monday {
  readonly date: string;
  /** The midnight that ends it, in milliseconds since 1970: an instant, which no time zone can move. */
  readonly endsAt: number;
}

/** The Monday on which the time falls, by the local clock; undefined on other days. */
export function mondayAt(time: number): Monday | undefined {
  const day = new Date(time);
  if (day.getDay() !== 1) return undefined;
  return { date: localDate(day), endsAt: midnightAfter(time) };
}
