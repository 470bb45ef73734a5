import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { sentence } from '../../../app/base/sentences.js';
import { describeEnding, describeResult } from '../../../app/game/messages.js';
import type { TrialController } from '../../../app/game/trial-controller.js';
import type { GameController } from '../../../app/series/game-controller.js';
import { SIDES, type Side } from '../../../core/engine/board.js';
import { labelOf, type Players, SIDE_NAMES } from '../../../core/engine/players.js';
import { endingOf, type GameRecord, isDecidedByScores } from '../../../core/engine/record.js';
import type { Banner } from '../../board/scene.js';
import { Page } from '../../components/page.js';
import { Paragraph } from '../../components/paragraph.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { cut } from '../../text.js';

/** The result, for writing across the board. A burn is left in sight. */
export function bannerFor(record: GameRecord): Banner | undefined {
  const ending = endingOf(record);
  if (!ending || ending.reason === 'burnt') return undefined;
  const side = ending.winner;
  const names = side ? [labelOf(record, side), SIDE_NAMES[side]] : [];
  return { kind: side ?? 'draw', wordings: side ? names.map((name) => [name, 'wins']) : [['draw']] };
}

/** For the move after which a side cannot be caught. */
export function settledBanner(players: Players, side: Side | undefined): Banner | undefined {
  const names = side ? [labelOf(players, side), SIDE_NAMES[side]] : [];
  return side && { kind: side, wordings: names.map((name) => [name, 'has', 'enough']) };
}

/** Who won and by how much, above whatever the screen has to offer next. */
export function ResultPage({
  controller,
  children,
}: {
  controller: GameController | TrialController;
  children?: ReactNode;
}): ReactElement | null {
  const theme = useTheme();
  const { width } = useRoom();
  const { record, position, ending } = controller.game;
  if (!ending) return null;
  const players = Object.fromEntries(
    SIDES.map((side) => [side, cut(labelOf(record, side), Math.floor(width / 2) - 5)]),
  );
  const title = (
    <>
      <Text {...theme.gold}>{theme.glyphs.star}</Text>{' '}
      <Text {...(ending.winner && theme.side[ending.winner])}>
        {describeResult(players, position, ending)}
      </Text>
    </>
  );
  const reason = describeEnding(players, position, ending);
  return (
    <Page title={title}>
      {/* Any other reason starts with the loser's name, which keeps its letter case. */}
      {ending.reason !== 'stars' && (
        <Paragraph>{isDecidedByScores(ending) ? sentence(reason) : `${reason}.`}</Paragraph>
      )}
      {children}
    </Page>
  );
}
