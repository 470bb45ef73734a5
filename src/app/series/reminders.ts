import { describeYourMove } from '../by-message/messages.js';
import { describeWaiting } from '../game/messages.js';
import type { Names } from '../players/known-players.js';
import type { App } from '../screens/app.js';
import type { GameSetup } from '../setup/setup.js';

/** What else the player might want to do, instead of the game that is open. */
export interface Reminders {
  /** Another unfinished game to go on with: one of `yourMove`, if there is one. */
  readonly waitingGame?: GameSetup;
  /** Whom that game's players were taken to be, if they gave no names. */
  readonly assumed?: Names;
  /** Whether to speak of it: before a game has begun, and between games by message. */
  readonly mentionsWaitingGame?: boolean;
  /** The other games by message in which it is your move, newest first. */
  readonly yourMove: readonly GameSetup[];
  readonly isDailyWaiting: boolean;
  /** Whether to point to the lessons and the computer. */
  readonly isNewcomer: boolean;
}

/** Reads the stored data, which can raise warnings. */
export function remindersFor(app: App): Reminders {
  const { series } = app;
  const { match, isByMessage } = series.game;
  const { id } = match.record;
  const isFresh = id === undefined;
  const yourMove = app.games.waitingForYourMove(id);
  // In the order of their ids, so that going from each to the next reaches them all.
  const idOf = ({ record }: GameSetup): string => record.id ?? '';
  const inOrder = yourMove.toSorted((a, b) => (idOf(a) < idOf(b) ? -1 : 1));
  const next = isFresh ? yourMove.at(0) : (inOrder.find((each) => idOf(each) > id) ?? inOrder.at(0));
  const waitingGame = next ?? series.waitingGame();
  const { id: waitingId = '', blue, red } = waitingGame?.record ?? {};
  return {
    waitingGame,
    assumed: waitingGame && !blue && !red ? app.progress.read().assumedNames.get(waitingId) : undefined,
    mentionsWaitingGame: isFresh || (isByMessage && next !== undefined),
    yourMove,
    isDailyWaiting: isFresh && series.gameNumber === 1 && app.isDailyWaiting(),
    isNewcomer: !match.ending && !match.record.computer && !isByMessage && app.isNewcomer(),
  };
}

export function describeWaitingGame({
  waitingGame,
  mentionsWaitingGame,
  assumed,
  yourMove,
}: Reminders): string | undefined {
  if (!waitingGame || !mentionsWaitingGame) return undefined;
  if (yourMove.length === 0) return describeWaiting({ ...waitingGame.record, ...assumed });
  return describeYourMove(waitingGame.record, yourMove.length - 1);
}
