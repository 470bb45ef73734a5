import { inWords, type WordingTable } from '../../../app/base/wording.js';
import {
  describeCodeDue,
  describeCodeNews,
  describeYourMove,
  FIRST_GAME_UNFINISHED,
} from '../../../app/by-message/messages.js';
import type { GameStatus } from '../../../app/by-message/status.js';
import {
  BONUS_IS_ON,
  DOES_NOT_COUNT,
  describeWaiting,
  GOAL,
  SHORT_GOAL,
} from '../../../app/game/messages.js';
import { describeSecondGame } from '../../../app/players/duel-messages.js';
import { listSuggestions, type Notice } from '../../../app/series/notices.js';
import type { GameRecord } from '../../../core/engine/record.js';
import type { Badge } from '../../components/screen.js';
import { type ActionName, capOf } from '../../keymap.js';
import type { Message, Messages } from '../../messages.js';
import type { Theme } from '../../theme.js';

/** The screen's words for where a game stands, and for its notices. */
export function noticeMessages(
  status: GameStatus,
  notices: readonly Notice[],
  record: GameRecord,
  theme: Theme,
): Messages {
  const { moves } = record;
  const key = (name: ActionName): string => capOf(name, theme);
  const gold = (text: string, priority: Message['priority'] = 'normal'): Message => ({
    text,
    tone: 'notice',
    priority,
  });
  const shownElsewhere = (): undefined => undefined;
  const codeToSend: Messages[number] = 'code' in status && {
    text: describeCodeDue(status.code),
    isOneRow: true,
    short: `Press ${key('send')} for the code to send.`,
    priority: 'high',
  };
  const goThere = `Press ${key('pastGames')} to see it, or Delete to put it away.`;
  const table: WordingTable<Notice, Messages[number]> = {
    'code-news': ({ news }) => gold(describeCodeNews(news), 'high'),
    'second-game': ({ duel }) => moves.length < 2 && gold(describeSecondGame(record, duel), 'high'),
    'first-game-unfinished': () => gold(FIRST_GAME_UNFINISHED, 'high'),
    'does-not-count': () => gold(DOES_NOT_COUNT),
    'waiting-game': (other) => gold(`${describeWaiting(other.record)} ${goThere}`),
    'your-move-elsewhere': (other) => gold(`${describeYourMove(other.record, other.others)} ${goThere}`),
    suggestions: (offered) =>
      gold(
        `Press ${listSuggestions(offered, { level: `${key('ladder')} to play level ${offered.level}`, mistakes: key('puzzles'), daily: key('daily') })}.`,
      ),
    'monday-bonus': () => moves.length === 0 && gold(BONUS_IS_ON),
    newcomer: () =>
      gold(
        `New here? Press ${key('lessons')} for the lessons, or ${key('ladder')} to play the computer.`,
        'low',
      ),
    basics: () => ({ text: GOAL, short: SHORT_GOAL, tone: 'muted', priority: 'low', place: 'top' }),
    'head-start': shownElsewhere,
    strict: shownElsewhere,
    rivalry: shownElsewhere,
    'board-to-keep': shownElsewhere,
  };
  return [...notices.map((notice) => inWords(notice, table)), codeToSend];
}

/** A few words beside the title. The Monday bonus moves there once the game has begun. */
export function badgeOf(notices: readonly Notice[], isUnplayed: boolean): Badge | undefined {
  const has = (wanted: Notice['kind']): boolean => notices.some(({ kind }) => kind === wanted);
  if (has('newcomer')) return { text: 'Screen reader? Use --screen-reader', tone: 'muted' };
  return has('monday-bonus') && !isUnplayed ? { text: 'Monday bonus', tone: 'gold' } : undefined;
}
