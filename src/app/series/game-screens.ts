import type { Actions } from '../base/action.js';
import type { Screens } from '../base/screens.js';
import { ASK_ABOUT_UNSENT_ENDING } from '../by-message/messages.js';
import type { PlayRoute } from '../game/game-controls.js';
import { askAboutLeaving } from '../game/messages.js';
import type { PlayerStores } from '../players/game-players.js';
import type { ReviewBacklog } from '../review-work/review-backlog.js';
import type { GameStore } from '../saving/game-store.js';
import type { Series } from './series.js';

/** What the game and its form read. */
export interface GameStores extends PlayerStores {
  readonly home: string;
  readonly today: string;
  readonly practice: boolean;
  readonly series: Series;
  readonly games: GameStore;
  readonly backlog: ReviewBacklog;
}

export interface GameScreens extends Screens<PlayRoute, GameStores> {
  readonly mainMenu: Partial<Actions<string>>;
  /** Closes every screen, and shows the game that the series has just started. */
  showGame(): void;
}

/** Starts another game, after asking if one is under way. A game by message is left between moves all the time. */
export function leaveGameFor(screens: GameScreens, startNext: () => void): void {
  const { series } = screens.app;
  const game = series.hasGame ? series.game : undefined;
  const leave = (): void => {
    startNext();
    screens.showGame();
  };
  if (game?.turn && game.record.moves.length > 0 && !game.isByMessage)
    screens.dialogue.confirm(askAboutLeaving(game.saver !== undefined), 'Yes, leave', leave);
  else if (game?.hasUnsentEnding) screens.dialogue.confirm(ASK_ABOUT_UNSENT_ENDING, 'Yes, it is sent', leave);
  else leave();
}
