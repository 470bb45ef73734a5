import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { balancesOf, isWorthShowing, type Review } from '../../../core/computer/review.js';
import type { GameRecord } from '../../../core/engine/record.js';
import { chartCharacter, chartColumns } from '../../../core/text/chart.js';
import { Phrases } from '../../components/message-list.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { useClick } from '../../hooks/use-click.js';
import { joinedByTone, type Phrase } from '../../messages.js';

export interface ChartProps {
  readonly record: GameRecord;
  readonly review: Review;
  /** The moves made so far. */
  readonly count: number;
  readonly onPick: (count: number) => void;
}

const LABEL_WIDTH = 7;

/** Who is winning after each move: Blue above the axis, and Red below. `height` is the rows on each side of it. */
export function Chart({
  record,
  review,
  count,
  onPick,
  height,
}: ChartProps & { height: number }): ReactElement {
  const { glyphs } = useTheme();
  const balances = balancesOf(record, review);
  const columns = chartColumns(balances.length, useRoom().width - LABEL_WIDTH);
  const columnOfMove = (index: number): number => columns.findIndex((indexes) => indexes.includes(index));
  const shownColumn = columnOfMove(count - 1);
  const box = useClick((x) => {
    const picked = (columns[x]?.at(-1) ?? -1) + 1;
    return { id: `chart ${picked}`, click: () => onPick(picked) };
  });

  const onAxis = (indexes: readonly number[], column: number): Phrase => {
    const mistake = indexes.find((index) => isWorthShowing(review[index]) && columnOfMove(index) === column);
    if (column === shownColumn) return { text: glyphs.chart.marker, tone: 'notice' };
    return mistake === undefined
      ? { text: glyphs.chart.axis, tone: 'muted' }
      : { text: '?', tone: record.moves[mistake].side };
  };
  const offAxis = (indexes: readonly number[], column: number, row: number): Phrase => {
    const text = chartCharacter(balances[indexes[indexes.length - 1]], row, height, glyphs.chart);
    const isOnLine = text !== ' ' && text !== glyphs.chart.fill;
    return column === shownColumn && !isOnLine
      ? { text: glyphs.down, tone: 'notice' }
      : { text, tone: row > 0 ? 'blue' : 'red' };
  };
  const rows = Array.from({ length: 2 * height + 1 }, (_, index) => height - index);
  const labels: Partial<Record<number, Phrase>> = {
    [height]: { text: 'Blue', tone: 'blue' },
    0: { text: 'even', tone: 'muted' },
    [-height]: { text: 'Red', tone: 'red' },
  };
  return (
    <Box>
      <Box flexDirection="column" width={LABEL_WIDTH} paddingLeft={2}>
        {rows.map((row) => (
          <Text key={row}>
            <Phrases phrases={[labels[row] ?? { text: ' ' }]} />
          </Text>
        ))}
      </Box>
      <Box ref={box} flexDirection="column">
        {rows.map((row) => (
          <Text key={row}>
            <Phrases
              phrases={joinedByTone(
                columns.map((indexes, column) =>
                  row === 0 ? onAxis(indexes, column) : offAxis(indexes, column, row),
                ),
              )}
            />
          </Text>
        ))}
      </Box>
    </Box>
  );
}
