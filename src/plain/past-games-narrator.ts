import { DAMAGED, factsOf, NO_GAMES_YET } from '../app/past-games/messages.js';
import type { PastGamesController } from '../app/past-games/past-games-controller.js';
import { localDate } from '../core/text/dates.js';
import { withSpokenDate } from './by-ear.js';
import type { Narrator, PlainStyle } from './narrator.js';
import { WORDING } from './voices.js';

const AT_A_TIME = 8;

/** Lists the games by number, a few at a time. */
export function pastGamesNarrator(controller: PastGamesController, { voice }: PlainStyle): Narrator {
  const { count } = controller;
  let first = 0;
  const ways = `Type resume, review or drop with a number${count > AT_A_TIME ? ', next for more' : ''}, or`;
  const state = (): string =>
    `${count > 0 ? ways : `${NO_GAMES_YET} Type`} ${controller.actions.back ? 'back' : 'quit'}.`;
  const rowAt = (place: number): string[] => {
    const game = controller.gameAt(place);
    const date = game ? localDate(game.savedAt) : '';
    const facts = game ? factsOf(game.record, game.state) : [DAMAGED, '', ''];
    return [`Game ${place + 1}`, ...facts, game && voice === 'spoken' ? withSpokenDate(date, date) : date];
  };
  const opening = (): string[] => {
    const rows = Array.from({ length: Math.min(AT_A_TIME, count - first) }, (_, at) => rowAt(first + at));
    return [...WORDING[voice].rows(rows, ['left', 'left', 'left', 'left', 'left']), state()];
  };
  const tell = (): string[] => {
    first = first + AT_A_TIME < count ? first + AT_A_TIME : 0;
    return opening();
  };
  return {
    opening,
    state,
    news: () => [],
    commands: [{ word: 'next', group: 'Games', help: 'older games', tell }],
  };
}
