import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { markOf } from '../../../app/review/messages.js';
import { balancesOf, type Review } from '../../../core/computer/review.js';
import type { GameRecord } from '../../../core/engine/record.js';
import { barChart } from '../../../core/text/chart.js';
import { clamp } from '../../../core/text/numbers.js';
import { Clickable } from '../../components/clickable.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { useClick } from '../../hooks/use-click.js';
import { MoveRow } from '../play/moves.js';
import { playerScoresHeight } from '../play/player-scores.js';

interface TimelineProps {
  readonly record: GameRecord;
  readonly review: Review;
  /** The moves made so far. */
  readonly count: number;
  readonly onPick: (count: number) => void;
}

/** Under the players: a chart of who is winning, and the moves around this one. Both take clicks. */
export function Timeline({ record, review, count, onPick }: TimelineProps): ReactElement {
  const theme = useTheme();
  const room = useRoom();
  const { moves } = record;
  const free = room.height - playerScoresHeight(room);
  const height = free >= 20 ? 4 : 2;
  const size = { width: room.width - 2, height, marked: count > 0 ? count - 1 : null };
  const { above, axis, below } = barChart(balancesOf(record, review), size, theme.glyphs.chart);
  const chart = useClick((x) => {
    const picked = Math.min(moves.length, Math.ceil(((x + 1) * moves.length) / axis.length));
    return { id: `chart ${picked}`, click: () => onPick(picked) };
  });
  const shown = Math.max(0, free - 2 * height - 2);
  const first = clamp(count - Math.ceil(shown / 2), 0, Math.max(0, moves.length - shown));
  return (
    <>
      <Text {...theme.muted}>{'  Who is winning:'}</Text>
      <Box ref={chart} flexDirection="column" marginLeft={2}>
        <Text {...theme.side.blue}>{above.join('\n')}</Text>
        <Text {...theme.muted}>{axis}</Text>
        <Text {...theme.side.red}>{below.join('\n')}</Text>
      </Box>
      {moves.slice(first, first + shown).map((move) => {
        const number = move.position.moveCount;
        return (
          <Clickable key={number} onClick={() => onPick(number)}>
            <Text>{number === count ? theme.glyphs.turn : ' '}</Text>
            <MoveRow move={move} mark={markOf(review[number - 1])} />
          </Clickable>
        );
      })}
    </>
  );
}
