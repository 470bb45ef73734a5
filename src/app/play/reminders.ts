import type { App } from '../app.js';
import type { Setup } from './setup.js';

/** What else the player might want to do, instead of the game that is open. */
export interface Reminders {
  /** An unfinished game to go on with. */
  readonly waitingGame?: Setup;
  readonly isDailyWaiting: boolean;
  /** Whether to point to the lessons and the computer. */
  readonly isNewcomer: boolean;
}

/** Reads the stored data, which can raise warnings. */
export function remindersFor(app: App): Reminders {
  const { series } = app;
  const { match, isByMessage } = series.game;
  const isFresh = match.record.id === undefined;
  return {
    waitingGame: isFresh ? series.waitingGame() : undefined,
    isDailyWaiting: isFresh && series.gameNumber === 1 && app.isDailyWaiting(),
    isNewcomer: !match.ending && !match.record.computer && !isByMessage && app.isNewcomer(),
  };
}
