import { Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { describeReason, describeWinner, sentence } from '../../../app/play/messages.js';
import { SIDES } from '../../../core/engine/board.js';
import { labelOf, SIDE_NAMES } from '../../../core/engine/players.js';
import { endingOf, type GameRecord, isDecidedByScores, positionAfter } from '../../../core/engine/record.js';
import type { Scene } from '../../board/scene.js';
import { Page } from '../../components/page.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { cut } from '../../text.js';

/** The result, for writing across the board. A burn is left in sight. */
export function bannerFor(record: GameRecord): Scene['banner'] {
  const ending = endingOf(record);
  if (!ending || ending.reason === 'burnt') return undefined;
  const side = ending.winner;
  const names = side ? [labelOf(record, side), SIDE_NAMES[side]] : [];
  return { kind: side ?? 'draw', wordings: side ? names.map((name) => [name, 'wins']) : [['draw']] };
}

/** Who won and why, above whatever the screen has to offer next. */
export function ResultPage({
  record,
  children,
}: {
  record: GameRecord;
  children?: ReactNode;
}): ReactElement | null {
  const theme = useTheme();
  const { width } = useRoom();
  const position = positionAfter(record);
  const { scores } = position;
  const result = endingOf(record);
  if (!result) return null;
  const [blue, red] = SIDES.map((side) => cut(labelOf(record, side), Math.floor(width / 2) - 7));
  const reason = describeReason({ blue, red }, position, result);
  const title = (
    <>
      <Text {...theme.gold}>{theme.glyphs.star}</Text>{' '}
      <Text {...(result.winner && theme.side[result.winner])}>{describeWinner({ blue, red }, result)}</Text>
    </>
  );
  return (
    <Page title={title}>
      {/* Any other reason starts with the loser's name, which keeps its letter case. */}
      <Text>{isDecidedByScores(result) ? sentence(reason) : `${reason}.`}</Text>
      <Text>
        <Text {...theme.side.blue}>{`${blue} ${scores.blue}`}</Text>,{' '}
        <Text {...theme.side.red}>{`${red} ${scores.red}`}</Text>
      </Text>
      {children}
    </Page>
  );
}
