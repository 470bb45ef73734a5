import type { App } from '../app.js';
import type { Setup } from './setup.js';

/** What else the player might want to do, instead of the game that is open. */
export interface Reminders {
  /** An unfinished game to go on with: the first of `yourMove`, if there is one. */
  readonly waitingGame?: Setup;
  /** The other games by message in which it is your move, newest first. */
  readonly yourMove: readonly Setup[];
  readonly isDailyWaiting: boolean;
  /** Whether to point to the lessons and the computer. */
  readonly isNewcomer: boolean;
}

/** Reads the stored data, which can raise warnings. */
export function remindersFor(app: App): Reminders {
  const { series } = app;
  const { match, isByMessage } = series.game;
  const isFresh = match.record.id === undefined;
  const yourMove = isFresh || isByMessage ? app.games.waitingForYourMove(match.record.id) : [];
  return {
    waitingGame: isFresh ? (yourMove.at(0) ?? series.waitingGame()) : undefined,
    yourMove,
    isDailyWaiting: isFresh && series.gameNumber === 1 && app.isDailyWaiting(),
    isNewcomer: !match.ending && !match.record.computer && !isByMessage && app.isNewcomer(),
  };
}
