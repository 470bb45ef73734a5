import { Box, Text } from 'ink';
import { type ReactElement, useCallback } from 'react';
import stringWidth from 'string-width';
import { describeWaitingFor } from '../../../app/by-message/messages.js';
import {
  describeRankChanges,
  describeWins,
  describeWinsOf,
  nameForRematch,
  tallyNames,
} from '../../../app/players/messages.js';
import type { GameController } from '../../../app/series/game-controller.js';
import { type BySide, otherSide, SIDES, type Side } from '../../../core/engine/board.js';
import { ActionChoices } from '../../components/choices.js';
import { Page } from '../../components/page.js';
import { Paragraph } from '../../components/paragraph.js';
import { useRoom } from '../../components/room.js';
import { useApp, useTerminal, useTheme } from '../../contexts.js';
import { useHeldKeyPause } from '../../hooks/use-held-key-pause.js';
import { cut } from '../../text.js';
import { PointsLine } from '../progress/points-line.js';
import { GameView } from './game-view.js';
import { turnOf } from './move-messages.js';
import { NameFields } from './name-fields.js';
import { badgeOf, noticeMessages } from './notice-messages.js';
import { ResultPage } from './result.js';

export function GameScreen({ controller }: { controller: GameController }): ReactElement {
  const theme = useTheme();
  const app = useApp();
  const { keyboard } = useTerminal();
  const { game, namesForm, notices, explainsBasics } = controller;
  const { status, record: players } = game;
  const { wins } = controller.people;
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
      wins={wins && `Wins ${describeWins(wins, theme.ascii)}`}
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
      messages={noticeMessages(status, notices, isUnplayed, theme)}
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
  const { height } = useRoom();
  const { game, nextSteps } = controller;
  const { wins, rankings } = controller.people;
  const { headStart, nextLevel } = series.offers;
  const rankChanges = height >= ROWS_FOR_RANKS && describeRankChanges(rankings);
  return (
    <>
      <Box flexDirection="column" marginY={Number(height >= ROWS_FOR_GAPS && Boolean(wins || rankChanges))}>
        {wins && <WinsLine names={tallyNames(game.record)} wins={wins} />}
        <PointsLine controller={controller} />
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
            `Rematch, ${cut(nameForRematch(game.record, headStart.side), 10)} +${headStart.points}`,
        }}
      />
    </>
  );
}

/** The names are cut only if they do not fit together, and the longer gives way first. */
function WinsLine({ names, wins }: { names: BySide<string>; wins: BySide<number> }): ReactElement {
  const theme = useTheme();
  const lineWith = (blue: string, red: string): string =>
    `Wins: ${describeWinsOf({ blue, red }, wins, theme.ascii)}`;
  const room = useRoom().width - lineWith('', '').length;
  const [blue, red] = SIDES.map((side) =>
    cut(names[side], Math.max(Math.floor(room / 2), room - stringWidth(names[otherSide(side)]))),
  );
  return <Text {...theme.gold}>{lineWith(blue, red)}</Text>;
}
