import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useCallback } from 'react';
import { describeCodeDue, describeCodeNews, describeWaitingFor } from '../../../app/by-message/messages.js';
import { BONUS_IS_ON, FIRST_RESULT_STANDS, GOAL, SHORT_GOAL } from '../../../app/game/messages.js';
import {
  describeRankChanges,
  describeWins,
  describeWinsOf,
  nameForRematch,
} from '../../../app/players/messages.js';
import type { GameController } from '../../../app/series/game-controller.js';
import { describeWaitingGame } from '../../../app/series/reminders.js';
import { DAILY_IS_WAITING } from '../../../app/training/daily-messages.js';
import type { Side } from '../../../core/engine/board.js';
import { ActionChoices } from '../../components/choices.js';
import { Page } from '../../components/page.js';
import { Paragraph } from '../../components/paragraph.js';
import { useRoom } from '../../components/room.js';
import { useApp, useTerminal, useTheme } from '../../contexts.js';
import { useHeldKeyPause } from '../../hooks/use-held-key-pause.js';
import type { ActionName } from '../../keymap.js';
import { capOf } from '../../keymap.js';
import type { Message } from '../../messages.js';
import { cut } from '../../text.js';
import { MatchView } from './match-view.js';
import { turnOf } from './move-messages.js';
import { NameFields } from './name-fields.js';
import { ResultPage, shortNames } from './result.js';

export function GameScreen({ controller }: { controller: GameController }): ReactElement {
  const theme = useTheme();
  const app = useApp();
  const { keyboard } = useTerminal();
  const { game, match, record, players, namesForm, reminders, explainsBasics } = controller;
  const { wins } = controller.people;
  const { news, waitingFor } = game;
  const isPaused = useHeldKeyPause(namesForm?.request.purpose === 'result' ? namesForm : undefined, 'all');
  const onPickName = useCallback((side: Side) => keyboard.run('names', side), [keyboard]);
  const key = (name: ActionName): string => capOf(name, theme);
  const notice = (
    text: string | false | undefined,
    priority: Message['priority'] = 'normal',
  ): Message | undefined => (text ? { text, tone: 'notice', priority } : undefined);
  const isUnplayed = record.moves.length === 0;
  const isNew = explainsBasics && reminders.isNewcomer;
  const waiting = describeWaitingGame(reminders);

  return (
    <MatchView
      controller={controller}
      kind={app.practice ? 'practice' : undefined}
      badge={
        isNew
          ? 'Screen reader? Use --screen-reader'
          : app.bonusIsOn && !isUnplayed
            ? 'Monday bonus'
            : undefined
      }
      wins={wins && `Wins ${describeWins(wins, theme.ascii)}`}
      onPickName={onPickName}
      explainsBasics={explainsBasics}
      takesText={namesForm && (isPaused || !namesForm.isOnButton)}
      page={
        namesForm && (!match.ending || namesForm.request.purpose === 'next') ? (
          <Page title={match.ending ? 'Who plays next?' : 'Who is playing?'}>
            <NameFields form={namesForm} controller={controller} />
          </Page>
        ) : (
          match.ending && (
            <ResultPage controller={controller}>
              {namesForm ? (
                !isPaused && <NameFields form={namesForm} controller={controller} />
              ) : (
                <WhatNext controller={controller} />
              )}
            </ResultPage>
          )
        )
      }
      showsOwnReply={namesForm !== undefined}
      turnMessage={
        waitingFor
          ? { text: describeWaitingFor(players, waitingFor), priority: 'high' }
          : turnOf(players, match.turn ?? 'blue', explainsBasics)
      }
      messages={[
        notice(news && describeCodeNews(news), 'high'),
        (game.hasCodeToSend || waitingFor) && {
          text: describeCodeDue(game.code),
          isOneRow: true,
          short: `Press ${key('send')} for the code to send.`,
          priority: 'high',
        },
        notice(game.isRepeat && FIRST_RESULT_STANDS, 'high'),
        notice(waiting && `${waiting} Press ${key('resume')} to go there.`),
        notice(reminders.isDailyWaiting && `${DAILY_IS_WAITING} Press ${key('daily')} to play it.`),
        notice(app.bonusIsOn && isUnplayed && BONUS_IS_ON),
        isNew && {
          text: `New here? Press ${key('lessons')} for the lessons, or ${key('ladder')} to play the computer.`,
          tone: 'notice',
          priority: 'low',
        },
        explainsBasics && { text: GOAL, short: SHORT_GOAL, tone: 'muted', priority: 'low', place: 'top' },
      ]}
    />
  );
}

/** The rows that a page needs for the high scores, and for the gaps between its parts. */
const ROWS_FOR_RANKS = 12;
const ROWS_FOR_GAPS = 14;

/** After the result: the pair's record, any change in the high scores, and the ways on. */
function WhatNext({ controller }: { controller: GameController }): ReactElement {
  const theme = useTheme();
  const { series } = useApp();
  const { width, height } = useRoom();
  const { record, players, nextSteps } = controller;
  const { wins, rankings } = controller.people;
  const { headStart, nextLevel } = series.offers;
  const rankChanges = height >= ROWS_FOR_RANKS && describeRankChanges(rankings);
  return (
    <>
      <Box flexDirection="column" marginY={Number(height >= ROWS_FOR_GAPS && Boolean(wins || rankChanges))}>
        {wins && (
          <Text
            {...theme.gold}
          >{`Wins: ${describeWinsOf(shortNames(players, width), wins, theme.ascii)}`}</Text>
        )}
        {rankChanges && <Paragraph {...theme.muted}>{rankChanges}</Paragraph>}
      </Box>
      <ActionChoices
        list={nextSteps}
        suggested={nextSteps.names[0]}
        labels={{
          rematch: 'Rematch, sides swapped',
          nextLevel: `Next: level ${nextLevel}`,
          evenUp:
            headStart &&
            `Rematch, ${cut(nameForRematch({ ...record, ...players }, headStart.side), 10)} +${headStart.points}`,
        }}
      />
    </>
  );
}
