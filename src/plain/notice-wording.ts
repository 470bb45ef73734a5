// Plain mode's words for where a game stands, and for its notices.

import { commandLine } from '../app/base/command-line.js';
import { sentence } from '../app/base/sentences.js';
import { withoutBlanks } from '../app/base/without-blanks.js';
import { inWords, type WordingTable } from '../app/base/wording.js';
import {
  describeCodeDue,
  describeCodeNews,
  describeWaitingFor,
  describeYourMove,
  FIRST_GAME_UNFINISHED,
  resumeCommand,
} from '../app/by-message/messages.js';
import type { GameStatus } from '../app/by-message/status.js';
import {
  BONUS_IS_ON,
  DOES_NOT_COUNT,
  describeHeadStart,
  describeWaiting,
  SHORT_GOAL,
  STRICT,
} from '../app/game/messages.js';
import { describeSecondGame } from '../app/players/duel-messages.js';
import { describeRivalry } from '../app/players/messages.js';
import { listSuggestions, type Notice } from '../app/series/notices.js';
import type { Players } from '../core/engine/players.js';
import type { PlainStyle, Voice } from './narrator.js';

export function tellStatus(status: GameStatus, players: Players, voice: Voice): string[] {
  // Nobody wants a code read out to them.
  const tellCode = { written: describeCodeDue, spoken: () => 'Type copy for the code to send.' }[voice];
  if (!('code' in status)) return [];
  return withoutBlanks([
    status.waitingFor && describeWaitingFor(players, status.waitingFor),
    tellCode(status.code),
  ]);
}

export function tellNotice(notice: Notice, players: Players, { voice, interactive }: PlainStyle): string {
  const written: WordingTable<Notice, string> = {
    'code-news': ({ news }) => describeCodeNews(news),
    'second-game': ({ duel }) => describeSecondGame(players, duel),
    'first-game-unfinished': () => FIRST_GAME_UNFINISHED,
    'does-not-count': () => DOES_NOT_COUNT,
    'waiting-game': ({ record }) =>
      `${describeWaiting(record)} ${interactive ? 'Type resume, or drop to put it away.' : `Go on with it: ${commandLine(['--resume'])}`}`,
    'your-move-elsewhere': ({ record, others }) =>
      `${describeYourMove(record, others)} ${interactive ? 'Type resume.' : `Go on with it: ${resumeCommand(record)}`}`,
    suggestions: (offered) =>
      interactive
        ? `Type ${listSuggestions(offered, { level: `level ${offered.level} to play the computer`, mistakes: 'puzzles', daily: 'daily' })}.`
        : `Today's puzzle is waiting. Play it: ${commandLine(['daily'])}`,
    'monday-bonus': () => BONUS_IS_ON,
    newcomer: () => 'New here? Type lessons, or level 1 to play the computer.',
    // Every written opening has the goal.
    basics: () => '',
    'head-start': ({ headStart }) => `${describeHeadStart(players, headStart)}.`,
    strict: () => sentence(STRICT),
    rivalry: ({ rivalry }) => `${describeRivalry(players, rivalry)}.`,
    'board-to-keep': () => 'Type keep to keep this board.',
  };
  const spoken: WordingTable<Notice, string> = {
    ...written,
    'waiting-game': () => 'Another game waits. Type resume or drop.',
    'your-move-elsewhere': ({ record, others }) => `${describeYourMove(record, others)} Type resume.`,
    'monday-bonus': () => 'Monday bonus is on.',
    basics: () => SHORT_GOAL,
    strict: () => 'No hints or undo.',
  };
  return inWords(notice, { written, spoken }[voice]);
}
