import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { markOf } from '../../../app/review/messages.js';
import { isWorthShowing, type Review } from '../../../core/computer/review.js';
import type { Outcome } from '../../../core/computer/solver/outcome.js';
import type { Side } from '../../../core/engine/board.js';
import { SIDE_NAMES } from '../../../core/engine/players.js';
import { type GameRecord, positionAfter } from '../../../core/engine/record.js';
import { PIECE_LETTERS } from '../../../core/notation/cells.js';
import { barCharacter, chartColumns, chartScale, valueAtRow } from '../../../core/text/chart.js';
import { Phrases } from '../../components/message-list.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import type { Glyphs } from '../../glyphs.js';
import { useClick } from '../../hooks/use-click.js';
import { joinedByTone, type Phrase } from '../../messages.js';

export interface ChartProps {
  readonly record: GameRecord;
  readonly review: Review;
  /** The moves made so far. */
  readonly count: number;
  readonly onPick: (count: number) => void;
}

/** The title, the band of who wins, and the marks. */
export const CHART_TEXT_ROWS = 3;
/** In a narrower room, a letter stands for each side. */
const WIDTH_FOR_NAMES = 36;

/** The lead in points at the start and after each move, Blue's upwards, and under it who wins with best play. */
export function Chart({
  record,
  review,
  count,
  onPick,
  barRows,
}: ChartProps & { barRows: number }): ReactElement {
  const { glyphs, muted } = useTheme();
  const { width } = useRoom();
  const positions = [positionAfter(record, 0), ...record.moves.map(({ position }) => position)];
  const leads = positions.map(({ scores }) => scores.blue - scores.red);
  const scale = chartScale(leads, barRows);
  const rows = Array.from({ length: barRows }, (_, index) => scale.above - index);

  const names = width >= WIDTH_FOR_NAMES ? SIDE_NAMES : PIECE_LETTERS;
  const endOfScale = (side: Side, row: number): Phrase => ({
    text: `${names[side]} +${Math.abs(valueAtRow(row, scale))}${glyphs.chart.tick}`,
    tone: side,
  });
  const labelOf = (row: number): Phrase => {
    if (row === scale.above) return endOfScale('blue', row);
    if (row === -scale.below) return endOfScale('red', row);
    return { text: row === 0 ? `0${glyphs.chart.tick}` : glyphs.down, tone: 'muted' };
  };
  const labels: Phrase[] = [...rows.map(labelOf), { text: 'wins ', tone: 'muted' }];
  const labelWidth = 2 + Math.max(...labels.map(({ text }) => text.length));

  // Where a column stands for several moves, it shows the current one, or else a mistake, or else the last.
  const isMistake = (made: number): boolean => isWorthShowing(review[made - 1]);
  const columns = chartColumns(leads.length, width - labelWidth).map(
    (counts) => counts.find((made) => made === count) ?? counts.find(isMistake) ?? counts[counts.length - 1],
  );
  const box = useClick((x) => {
    const picked = columns[Math.min(x, columns.length - 1)];
    return { id: `chart ${picked}`, click: () => onPick(picked) };
  });

  const isFirstOfMove = (column: number): boolean => columns[column - 1] !== columns[column];
  const isGap = (column: number): boolean =>
    !isFirstOfMove(column) && columns[column + 1] !== columns[column];
  const current = columns.indexOf(count);
  const barsIn = (row: number): Phrase[] =>
    columns.map((made, column) => {
      const bar = !isGap(column) && barCharacter(leads[made], row, scale, glyphs.chart);
      if (bar) return { text: bar, tone: leads[made] > 0 ? 'blue' : 'red' };
      if (column === current) return { text: glyphs.down, tone: 'notice' };
      return { text: row === 0 ? glyphs.chart.axis : ' ', tone: 'muted' };
    });
  const marks = columns.map((made, column): Phrase => {
    if (column === current) return { text: glyphs.up, tone: isMistake(made) ? 'danger' : 'notice' };
    return isFirstOfMove(column) && isMistake(made)
      ? { text: markOf(review[made - 1])[0], tone: record.moves[made - 1].side }
      : { text: ' ' };
  });
  const outcomes = columns.map((made) => (made === 0 ? review[0]?.before : review[made - 1]?.after) ?? null);
  const lines = [...rows.map(barsIn), bandOf(outcomes, glyphs), marks];
  return (
    <>
      <Text {...muted}>{'  Lead in points'}</Text>
      <Box>
        <Lines lines={labels.map(({ text, tone }) => [{ text: text.padStart(labelWidth), tone }])} />
        <Box ref={box}>
          <Lines lines={lines.map(joinedByTone)} />
        </Box>
      </Box>
    </>
  );
}

function Lines({ lines }: { lines: readonly (readonly Phrase[])[] }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0}>
      {lines.map((phrases, row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line is known only by its place
        <Text key={row}>
          <Phrases phrases={phrases} />
        </Text>
      ))}
    </Box>
  );
}

/** Each stretch begins with its name or a sign for it, so that it needs no colour. Dots are where nothing is proved. */
function bandOf(outcomes: readonly (Outcome | null)[], glyphs: Glyphs): Phrase[] {
  const starts = [...outcomes.keys()].filter((at) => outcomes[at] !== outcomes[at - 1]);
  return starts.map((start, index) => {
    const outcome = outcomes[start];
    const length = (starts[index + 1] ?? outcomes.length) - start;
    if (!outcome) return { text: glyphs.dot.repeat(length), tone: 'muted' };
    const name = outcome === 'draw' ? 'Draw' : SIDE_NAMES[outcome];
    const text = (name.length < length ? name : outcome === 'draw' ? '=' : name[0]).padEnd(
      length,
      glyphs.barFull,
    );
    return { text, tone: outcome === 'draw' ? 'plain' : outcome };
  });
}
