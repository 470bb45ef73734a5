import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { markOf } from '../../../app/review/messages.js';
import { clamp } from '../../../core/text/numbers.js';
import { Clickable } from '../../components/clickable.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { MoveRow } from '../play/move-row.js';
import { Chart, type ChartProps } from './chart.js';

/** With fewer rows than this, the moves have them all. */
const LEAST_ROWS_FOR_CHART = 8;

/** A chart of who is winning, and the moves around this one. Both take clicks. */
export function Timeline(props: ChartProps): ReactElement {
  const { record, review, count, onPick } = props;
  const theme = useTheme();
  const room = useRoom();
  const { moves } = record;
  const hasChart = room.height >= LEAST_ROWS_FOR_CHART && moves.length > 0;
  const isTall = room.height >= 22;
  const height = isTall ? 4 : 2;
  const margin = Number(isTall);
  // Both halves of the chart and their margins, its title and its axis.
  const chartRows = 2 * (height + margin) + 2;
  const shown = room.height - (hasChart ? chartRows : 0);
  const first = clamp(count - Math.ceil(shown / 2), 0, Math.max(0, moves.length - shown));
  return (
    <>
      {hasChart && (
        <Box flexDirection="column" marginY={margin} flexShrink={0}>
          <Text {...theme.muted}>{'  Who is winning:'}</Text>
          <Chart {...props} height={height} />
        </Box>
      )}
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
