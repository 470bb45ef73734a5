import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { describeRace } from '../../../app/play/rival-messages.js';
import { safeScore, uncatchable } from '../../../core/engine/lead.js';
import type { GameRecord } from '../../../core/engine/record.js';
import type { Position } from '../../../core/engine/rules.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { cut, firstThatFits } from '../../text.js';
import { MoveRow } from './moves.js';
import { PlayerScores, playerScoresHeight } from './player-scores.js';

const MOST_MOVES = 10;

interface GamePanelProps {
  readonly record: GameRecord;
  readonly position: Position;
  readonly tally?: string;
}

/** Beside a game: the players, the race between them, and the last moves. */
export const GamePanel = memo(function GamePanel({ record, position, tally }: GamePanelProps): ReactElement {
  const theme = useTheme();
  const room = useRoom();
  const rows = Math.min(MOST_MOVES, room.height - playerScoresHeight(room) - 2 - Number(tally !== undefined));
  const brief = uncatchable(position) ? 'Decided' : `First to ${safeScore(position)} wins`;
  return (
    <>
      <PlayerScores players={record} position={position} />
      <Box flexDirection="column" paddingLeft={2} marginBottom={1}>
        <Text {...theme.muted}>{firstThatFits(room.width - 2, describeRace(record, position), brief)}</Text>
        {tally && <Text {...theme.gold}>{cut(tally, room.width - 2)}</Text>}
      </Box>
      {rows > 0 &&
        record.moves.slice(-rows).map((move) => <MoveRow key={move.position.moveCount} move={move} />)}
    </>
  );
});
