import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Review } from '../../../core/computer/review/move-review.js';
import { countsPoints } from '../../../core/computer/review/summary.js';
import type { BySide } from '../../../core/engine/board.js';
import { labelOf, type Players } from '../../../core/engine/players.js';
import type { GameRecord } from '../../../core/engine/record.js';
import { PIECE_LETTERS } from '../../../core/notation/cells.js';
import { chartColumns, chartScale, heightOf, lineCharacter, rowOfHeight } from '../../../core/text/chart.js';
import { pad } from '../../../core/text/columns.js';
import { clamp } from '../../../core/text/numbers.js';
import { Phrases } from '../../components/message-list.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';
import { useClick } from '../../hooks/use-click.js';
import { joinedByTone, type Phrase } from '../../messages.js';
import { cut } from '../../text.js';

export interface ChartProps {
  readonly record: GameRecord;
  readonly review: Review;
  /** The moves made so far. */
  readonly count: number;
  readonly onPick: (count: number) => void;
}

/** The title, and the row that points at the current move. */
export const CHART_TEXT_ROWS = 2;
/** In a narrower room, a letter stands for each side. */
const WIDTH_FOR_NAMES = 30;
/** A forced burn is drawn this many points beyond the greatest lead. */
const BEYOND_ANY_LEAD = 5;
/** What a stretch with no proof says in place of its question marks: the first that fits. */
const UNPROVED = ['too deep to prove', 'too deep'];

const LONGEST_NAME = 8;

/** The players' names, for a heading or a label. */
export function shortNames(players: Players): BySide<string> {
  return {
    blue: cut(labelOf(players, 'blue'), LONGEST_NAME),
    red: cut(labelOf(players, 'red'), LONGEST_NAME),
  };
}

/**
 * The final lead with best play, at the start and after each move, Blue's upwards. Each mistake is a step in it.
 * It is grey once a lead cannot be caught, as a step there is no mistake.
 */
export function Chart({
  record,
  review,
  count,
  onPick,
  lineRows,
}: ChartProps & { lineRows: number }): ReactElement {
  const { glyphs, muted } = useTheme();
  const { width } = useRoom();
  // Null is too deep to prove, and undefined is still to come.
  const margins = Array.from({ length: record.moves.length + 1 }, (_, made) =>
    made < record.moves.length ? review[made]?.before.margin : review[made - 1]?.after.margin,
  );
  const proved = margins.filter((margin) => typeof margin === 'number');
  const edge = BEYOND_ANY_LEAD + Math.max(0, ...proved.filter(Number.isFinite).map(Math.abs));
  const drawn = (margin: number): number => clamp(margin, -edge, edge);
  const scale = chartScale(proved.map(drawn), lineRows);
  const rows = Array.from({ length: lineRows }, (_, index) => scale.above - index);
  const heightAfter = (made: number): number | undefined => {
    const margin = margins[made];
    return typeof margin === 'number' ? heightOf(drawn(margin), scale) : undefined;
  };

  const names = width >= WIDTH_FOR_NAMES ? shortNames(record) : PIECE_LETTERS;
  const labelAt = (row: number): Phrase => {
    if (row === 0) return { text: `draw${glyphs.chart.tick}`, tone: 'muted' };
    const side = row > 0 ? 'blue' : 'red';
    const greatest = row > 0 ? Math.max(0, ...proved) : Math.min(0, ...proved);
    if (rowOfHeight(heightOf(drawn(greatest), scale)) !== row) return { text: glyphs.down, tone: 'muted' };
    const lead = Number.isFinite(greatest) ? `+${Math.abs(greatest)}` : 'wins';
    return { text: `${names[side]} ${lead}${glyphs.chart.tick}`, tone: side };
  };
  const labels = rows.map(labelAt);
  // Wide enough for most labels, so that the chart does not move as the review comes in.
  const labelWidth =
    2 +
    Math.max(
      ...[`${names.blue} +99|`, `${names.red} +99|`, ...labels.map(({ text }) => text)].map((text) =>
        stringWidth(text),
      ),
    );

  // Where a column stands for several moves, it shows the current one, or else a mistake, or else the last.
  const isMistake = (made: number): boolean => Boolean(review[made - 1]?.mistake);
  const columns = chartColumns(margins.length, width - labelWidth).map(
    (counts) => counts.find((made) => made === count) ?? counts.find(isMistake) ?? counts[counts.length - 1],
  );
  const box = useClick((x) => {
    const picked = columns[Math.min(x, columns.length - 1)];
    return { id: `chart ${picked}`, click: () => onPick(picked) };
  });

  const axis = columns
    .map((made) => (margins[made] === null ? '?' : glyphs.chart.axis))
    .join('')
    .replace(
      /\?+/g,
      (stretch) => UNPROVED.find(({ length }) => length <= stretch.length)?.padEnd(stretch.length) ?? stretch,
    );
  const lineIn = (row: number): Phrase[] =>
    columns.map((made, column): Phrase => {
      const height = heightAfter(made);
      const from = heightAfter(columns[column - 1]) ?? height;
      const text = height !== undefined && lineCharacter(from ?? height, height, row, glyphs.chart);
      if (!text) return { text: row === 0 ? axis[column] : ' ', tone: 'muted' };
      if (made > 0 && !countsPoints(record, made - 1)) return { text, tone: 'muted' };
      // On the axis's row, the line has the colour of the side that it is going to or coming from.
      const lead = row || height || (from ?? 0);
      return { text, tone: lead === 0 ? 'plain' : lead > 0 ? 'blue' : 'red' };
    });
  const pointer: Phrase = { text: glyphs.up.padStart(columns.indexOf(count) + 1), tone: 'notice' };
  return (
    <>
      <Text {...muted}>
        {width >= WIDTH_FOR_NAMES ? '  Final lead, with best play' : '  Final lead, best play'}
      </Text>
      <Box>
        <Lines lines={labels.map(({ text, tone }) => [{ text: pad(text, labelWidth, 'right'), tone }])} />
        <Box ref={box}>
          <Lines lines={[...rows.map(lineIn).map(joinedByTone), [pointer]]} />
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
