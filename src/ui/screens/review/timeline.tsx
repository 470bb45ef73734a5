import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { describeLossBriefly } from '../../../app/review/messages.js';
import { clamp } from '../../../core/text/numbers.js';
import { Clickable } from '../../components/clickable.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import type { Phrase } from '../../messages.js';
import { MoveRow } from '../play/move-row.js';
import { CHART_TEXT_ROWS, Chart, type ChartProps } from './chart.js';

/** With no room for the least of these, the moves have all the rows. */
const LINE_ROWS = { least: 3, most: 9 };
const LEAST_MOVE_ROWS = 3;

/** A chart of the game, and the moves around this one. Both take clicks. */
export function Timeline(props: ChartProps): ReactElement {
  const { record, review, count, onPick } = props;
  const theme = useTheme();
  const room = useRoom();
  const { moves } = record;
  // A blank row keeps the chart from the text above it, and in a tall room from the moves too.
  const gapBelow = Number(room.height >= 16);
  const free = room.height - 1 - CHART_TEXT_ROWS - gapBelow;
  const hasChart = free >= LINE_ROWS.least + LEAST_MOVE_ROWS && moves.length > 0;
  const lineRows = clamp(Math.round(0.55 * free), LINE_ROWS.least, LINE_ROWS.most);
  const shown = hasChart ? free - lineRows : room.height;
  const first = clamp(count - Math.ceil(shown / 2), 0, Math.max(0, moves.length - shown));
  return (
    <>
      {hasChart && (
        <Box flexDirection="column" marginTop={1} marginBottom={gapBelow} flexShrink={0}>
          <Chart {...props} lineRows={lineRows} />
        </Box>
      )}
      {moves.slice(first, first + shown).map((move) => {
        const number = move.position.moveCount;
        const moveReview = review[number - 1];
        const tone = moveReview?.mistake ? 'danger' : 'muted';
        const remarks =
          moveReview && describeLossBriefly(record, moveReview).map((text): Phrase => ({ text, tone }));
        return (
          <Clickable key={number} onClick={() => onPick(number)}>
            <Text>{number === count ? theme.glyphs.turn : ' '}</Text>
            <MoveRow move={move} remarks={remarks} />
          </Clickable>
        );
      })}
    </>
  );
}
