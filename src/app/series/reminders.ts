import type { GameSetup } from '../setup/setup.js';
import type { GameStores } from './game-screens.js';
import { type Notice, noticesAmong } from './notices.js';

/** What else the player might want to do, instead of the game that is open. */
export interface Reminders {
  /** Another unfinished game to go on with. */
  readonly waitingGame?: GameSetup;
  readonly notices: readonly Notice[];
  /** Whether to point to the lessons and the computer. */
  readonly isNewcomer: boolean;
}

export function hasFinishedGame({ scores, series }: GameStores): boolean {
  return scores.hasScores || series.hasResults;
}

/** Whether nobody has yet finished a game or solved anything here. */
export function isNewcomer(app: GameStores): boolean {
  return !hasFinishedGame(app) && !app.progress.read().hasSolvedAnything;
}

/** Reads the stored data, which can raise warnings. */
export function remindersFor(app: GameStores): Reminders {
  const { series, progress } = app;
  const { record, isByMessage } = series.game;
  const { id } = record;
  const isFresh = id === undefined;
  const yourMove = app.games.waitingForYourMove(id);
  // In the order of their ids, so that going from each to the next reaches them all.
  const idOf = ({ record }: GameSetup): string => record.id ?? '';
  const inOrder = yourMove.toSorted((a, b) => (idOf(a) < idOf(b) ? -1 : 1));
  const next = isFresh ? yourMove.at(0) : (inOrder.find((each) => idOf(each) > id) ?? inOrder.at(0));
  const waitingGame = next ?? series.waitingGame();
  const { id: waitingId = '', blue, red } = waitingGame?.record ?? {};
  const assumed = waitingGame && !blue && !red ? progress.read().assumedNames.get(waitingId) : undefined;
  return {
    waitingGame,
    notices: noticesAmong([
      next
        ? (isFresh || isByMessage) && {
            kind: 'your-move-elsewhere',
            record: next.record,
            others: yourMove.length - 1,
          }
        : isFresh && waitingGame && { kind: 'waiting-game', record: { ...waitingGame.record, ...assumed } },
      isFresh && series.gameNumber === 1 && isDailyWaiting(app) && { kind: 'daily' },
    ]),
    isNewcomer: !record.computer && !isByMessage && isNewcomer(app),
  };
}

/** Whether someone who solves dailies has yet to solve today's. */
export function isDailyWaiting({ progress, today }: GameStores): boolean {
  const { dailies } = progress.read();
  return dailies.size > 0 && !dailies.has(today);
}
