import type { GameSetup } from '../setup/setup.js';
import type { GameStores } from './game-screens.js';
import type { Notice } from './notices.js';

/** Another unfinished game to go on with. */
export interface WaitingGame {
  readonly setup: GameSetup;
  /** Set if the player is reminded of it: before a game has begun, and between games by message. */
  readonly notice?: Notice;
}

export function hasFinishedGame({ scores, series }: GameStores): boolean {
  return scores.hasScores || series.tally.hasResults;
}

/** Whether nobody has yet finished a game or solved anything here. */
export function isNewcomer(app: GameStores): boolean {
  return !hasFinishedGame(app) && !app.progress.read().hasSolvedAnything;
}

/** Reads the saved games, which can raise warnings. */
export function waitingGameIn({ series, games }: GameStores): WaitingGame | undefined {
  const { record, isByMessage } = series.game;
  const { id } = record;
  const isFresh = id === undefined;
  const { yourMove, toRemindOf, toResume } = games.otherGames(id);
  // In the order of their ids, so that going from each to the next reaches them all.
  const idOf = ({ record }: GameSetup): string => record.id ?? '';
  const inOrder = yourMove.toSorted((a, b) => (idOf(a) < idOf(b) ? -1 : 1));
  const next = isFresh ? yourMove.at(0) : (inOrder.find((each) => idOf(each) > id) ?? inOrder.at(0));
  if (next) {
    const notice = { kind: 'your-move-elsewhere', record: next.record, others: yourMove.length - 1 } as const;
    return { setup: next, notice: isFresh || isByMessage ? notice : undefined };
  }
  return (
    toResume && {
      setup: toResume,
      notice: isFresh && toRemindOf ? { kind: 'waiting-game', record: toRemindOf.record } : undefined,
    }
  );
}

/** Offers the daily to someone who solves them, and a level and due mistakes to someone who last played the computer. */
export function suggestionsIn(
  { progress, scores, series, today }: GameStores,
  isInteractive: boolean,
): Notice | undefined {
  const { dailies, ladder, mistakes } = progress.read();
  const { origin, record } = series.game.setup;
  const isAnyBoard = origin.kind === 'generated' && !origin.chosen.size && !origin.chosen.seed;
  const isBareStart = isInteractive && isAnyBoard && !record.computer;
  const playsAlone =
    isBareStart && ladder.games.length > 0 && ladder.get(scores.read()?.lastGameId) !== undefined;
  const hasDaily = dailies.size > 0 && !dailies.has(today);
  const alone = playsAlone && { level: ladder.suggestedLevel, mistakes: mistakes.dueOn(today).length };
  return alone || hasDaily ? { kind: 'suggestions', mistakes: 0, ...alone, hasDaily } : undefined;
}
