import { type ReactElement, useCallback, useMemo } from 'react';
import { describeWaitingFor } from '../../../app/by-message/messages.js';
import { describeWins } from '../../../app/players/messages.js';
import type { GameController } from '../../../app/series/game-controller.js';
import type { Side } from '../../../core/engine/board.js';
import { Page } from '../../components/page.js';
import { useApp, useTerminal, useTheme } from '../../contexts.js';
import { useHeldKeyPause } from '../../hooks/use-held-key-pause.js';
import type { Phrase } from '../../messages.js';
import { GameView } from './game-view.js';
import { turnOf } from './move-messages.js';
import { NameFields } from './name-fields.js';
import { badgeOf, noticeMessages } from './notice-messages.js';
import { ResultPage } from './result.js';
import { WhatNext } from './what-next.js';

export function GameScreen({ controller }: { controller: GameController }): ReactElement {
  const theme = useTheme();
  const app = useApp();
  const { keyboard } = useTerminal();
  const { game, namesForm, notices, explainsBasics } = controller;
  const { status, record: players } = game;
  const { tallyRows } = controller.people;
  const tally = useMemo(
    () =>
      tallyRows.map(
        ({ label, wins }): Phrase => ({
          text: `${label} ${describeWins(wins, theme.ascii)}`,
          tone: label === 'All-time' ? 'muted' : 'notice',
        }),
      ),
    [tallyRows, theme],
  );
  const purpose = namesForm?.request.purpose;
  const isPaused = useHeldKeyPause(purpose === 'result' ? namesForm : undefined, 'all');
  const onPickName = useCallback((side: Side) => keyboard.run('names', side), [keyboard]);
  const isUnplayed = game.record.moves.length === 0;
  const waitingFor = 'waitingFor' in status ? status.waitingFor : undefined;

  return (
    <GameView
      controller={controller}
      kind={app.practice ? 'practice' : undefined}
      badge={badgeOf(notices, isUnplayed)}
      tally={tally}
      milestone={controller.milestone}
      keys={namesForm && { quit: controller.actions.quit, ...namesForm.actions }}
      onPickName={onPickName}
      explainsBasics={explainsBasics}
      takesText={namesForm && (isPaused || !namesForm.isOnButton)}
      page={
        namesForm && purpose !== 'result' ? (
          <Page title={purpose !== 'change' ? 'Your name' : game.ending ? 'Who played?' : 'Who is playing?'}>
            <NameFields form={namesForm} controller={controller} />
          </Page>
        ) : (
          game.ending && (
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
          : turnOf(players, game.turn ?? 'blue', explainsBasics)
      }
      messages={noticeMessages(status, notices, game.record, theme)}
    />
  );
}
