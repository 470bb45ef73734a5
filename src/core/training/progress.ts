import type { Level } from '../engine/levels.js';
import { dayNumber } from '../text/dates.js';
import type { Effort, LadderResult, Preferences, ProgressEvent } from './progress-events.js';

export interface LevelRecord extends Record<LadderResult, number> {
  /** Won at least once with no hint, undo or head start. */
  unaided: boolean;
}

/** What a player's deeds add up to. */
export class Progress {
  readonly lessons = new Set<string>();
  readonly puzzles = new Set<number>();
  /** What each date's puzzle took, the first time that it was solved. */
  readonly dailies = new Map<string, Effort>();
  preferences: Preferences | undefined;
  private readonly rungs = new Map<Level, LevelRecord>();
  private readonly ladderGames = new Set<string>();
  private readonly solvedOnTheDay = new Set<number>();

  levelRecord(level: Level): LevelRecord {
    return this.rungs.get(level) ?? { won: 0, drawn: 0, lost: 0, unaided: false };
  }

  hasCounted(id: string): boolean {
    return this.ladderGames.has(id);
  }

  /** The days in a row whose puzzle was solved on the day. Today's can still be to come. */
  streak(today: string): number {
    const last = dayNumber(today) - Number(!this.solvedOnTheDay.has(dayNumber(today)));
    let days = 0;
    while (this.solvedOnTheDay.has(last - days)) days++;
    return days;
  }

  apply(deed: ProgressEvent): void {
    if (deed.type === 'lesson') this.lessons.add(deed.lesson);
    else if (deed.type === 'puzzle') this.puzzles.add(deed.number);
    else if (deed.type === 'form') this.preferences = deed;
    else if (deed.type === 'daily') {
      if (!this.dailies.has(deed.date)) this.dailies.set(deed.date, deed);
      if (deed.on === deed.date) this.solvedOnTheDay.add(dayNumber(deed.date));
    } else if (!this.hasCounted(deed.id)) {
      // As on the high-score board, a game's first result stands.
      this.ladderGames.add(deed.id);
      const levelRecord = this.levelRecord(deed.level);
      levelRecord[deed.result]++;
      levelRecord.unaided ||= deed.result === 'won' && deed.unaided === true;
      this.rungs.set(deed.level, levelRecord);
    }
  }
}
