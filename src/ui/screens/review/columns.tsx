import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import {
  BEST_PLAY_FOLLOWS,
  columnsTable,
  describeEndings,
  describeMoment,
  type Row,
} from '../../../app/reasons/column-messages.js';
import { describeReason } from '../../../app/reasons/messages.js';
import type { OpenColumns } from '../../../app/reasons/open-columns.js';
import { BOTH_LINES } from '../../../core/computer/reasons/reason.js';
import { pad } from '../../../core/text/columns.js';
import { clamp } from '../../../core/text/numbers.js';
import type { Panel } from '../../components/board-screen.js';
import { Clickable } from '../../components/clickable.js';
import { Phrases } from '../../components/message-list.js';
import { Paragraph } from '../../components/paragraph.js';
import { Room, useRoom } from '../../components/room.js';
import { useTheme, useWindow } from '../../contexts.js';
import { boardLayout } from '../../layout.js';
import { type Message, wrapped } from '../../messages.js';

/** Before each cell, with room for the mark of the selected one. */
const GAP = 2;
/** In a lower body, the line is left to the messages. */
const ROWS_FOR_LINE = 16;
/** In a narrower panel, the table takes the margin too. */
const WIDTH_FOR_MARGIN = 28;
/** In a large window, the rows that the messages keep above the columns. */
const MESSAGE_ROWS = 6;
/** What is left under the columns is used only from this many rows on. */
const LEAST_ROWS_BELOW = 9;
/** The colours of the arrows on the board. */
const HEADING_TONES = { worse: 'danger', better: 'good' } as const;

/**
 * The columns as the rest of a panel, with `below` under them if that fits too. A window with no panel gets
 * messages: a puzzle's `result` with the line, and the endings, or else the selected row.
 */
export function useColumns(
  columns: OpenColumns | undefined,
  boardSize: number,
  { below, result }: { readonly below?: ReactNode; readonly result?: Record<'text' | 'short', string> },
): Pick<Panel, 'rest' | 'messageRows'> & { messages: Message[] } {
  const { lined, glyphs } = useTheme();
  const window = useWindow();
  const said: Message[] = result ? [{ ...result, tone: 'good', priority: 'high' }] : [];
  if (!columns) return { rest: below, messages: said };
  const { reason, audience, selected } = columns;
  const { panelWidth, bodyHeight, width } = boardLayout(window, boardSize, lined);
  const text = describeReason(reason, audience);
  const line: Message = { text, tone: 'strong', priority: 'urgent' };
  if (panelWidth > 0) {
    const moment: Message[] = selected
      ? [{ text: describeMoment(reason, selected), tone: 'notice', priority: 'high' }]
      : [];
    const hasLine = bodyHeight >= ROWS_FOR_LINE;
    return {
      rest: <ColumnsPanel columns={columns} hasLine={hasLine} below={below} />,
      messageRows: MESSAGE_ROWS,
      messages: [...said, ...(hasLine ? [] : [line]), ...moment],
    };
  }
  if (!selected) {
    // One message, so that neither the result nor the line crowds the other out.
    const opening = result
      ? { ...line, text: `${result.text} ${text}`, short: `${result.short} ${text}` }
      : line;
    return { rest: below, messages: [opening, { text: describeEndings(reason), priority: 'high' }] };
  }
  const rows = fittedTable(columns, width - 2, glyphs.turn).map((row) => row.join('').trimEnd());
  const turn = rows[1 + selected.row];
  return {
    rest: below,
    messages: [{ text: [rows[0], turn, rows.at(-1)].join('\n'), short: turn, priority: 'urgent' }],
  };
}

interface ColumnsPanelProps {
  readonly columns: OpenColumns;
  readonly hasLine: boolean;
  readonly below: ReactNode;
}

function ColumnsPanel({ columns, hasLine, below }: ColumnsPanelProps): ReactElement {
  const theme = useTheme();
  const room = useRoom();
  const { reason, audience, selected } = columns;
  const margin = room.width < WIDTH_FOR_MARGIN ? 0 : GAP;
  const width = room.width - margin;
  const [heading, ...rows] = fittedTable(columns, width, theme.glyphs.turn);
  const [turns, totals] = [rows.slice(0, -2), rows.slice(-2)];
  const line = hasLine ? wrapped(describeReason(reason, audience), width).map((row) => row.trim()) : [];
  const free = room.height - line.length - 1 - totals.length;
  // Rows to spare go to a blank one above, then to the note, and then to a blank one under the line.
  const [gapAbove, noteRows, gapBelow] = [1, 2, 3].map((rows) => Number(free - turns.length >= rows));
  const shown = clamp(free, 1, turns.length);
  const first = clamp((selected?.row ?? 0) + 1 - shown, 0, turns.length - shown);
  const lastBeforeHidden = first + shown < turns.length ? first + shown - 1 : undefined;
  const rowsBelow = free - turns.length - 3;
  /** The heading is row -1, and a total lies below every turn. */
  const rowOf = ([label, ...cells]: Row, row: number): ReactElement => (
    <Box key={row} height={1}>
      <Text {...theme.muted}>
        {row === lastBeforeHidden ? pad(`${theme.glyphs.below} more`, stringWidth(label)) : label}
      </Text>
      {BOTH_LINES.map((which, place) => {
        const isSelected = selected?.line === which && selected.row === row;
        const tone = row < 0 ? HEADING_TONES[which] : row < turns.length ? 'plain' : 'strong';
        return (
          <Clickable key={which} onClick={() => columns.select(which, isSelected ? -1 : row)}>
            <Text>
              <Phrases phrases={[{ text: cells[place], tone: isSelected ? 'notice' : tone }]} />
            </Text>
          </Clickable>
        );
      })}
    </Box>
  );
  return (
    <>
      <Box flexDirection="column" paddingLeft={margin} paddingTop={gapAbove} flexShrink={0}>
        {hasLine && (
          <Box marginBottom={gapBelow}>
            <Paragraph bold>{line.join('\n')}</Paragraph>
          </Box>
        )}
        {rowOf(heading, -1)}
        {turns.slice(first, first + shown).map((turn, index) => rowOf(turn, first + index))}
        {totals.map((total, index) => rowOf(total, turns.length + index))}
        {noteRows > 0 && BEST_PLAY_FOLLOWS.length <= width && (
          <Text {...theme.muted}>{BEST_PLAY_FOLLOWS}</Text>
        )}
      </Box>
      {rowsBelow >= LEAST_ROWS_BELOW && (
        <Room width={room.width} height={rowsBelow}>
          {below}
        </Room>
      )}
    </>
  );
}

/** The fullest table that fits, padded to line up. Colours stand in for long names, and the least has narrow gaps. */
function fittedTable({ reason, audience, selected }: OpenColumns, width: number, mark: string): Row[] {
  const padded = (rows: readonly Row[], gap: number = GAP): Row[] => {
    const widths = rows[0].map((_, place) => Math.max(...rows.map((row) => stringWidth(row[place]))));
    return rows.map(([label, ...cells], index) => {
      const [worse, better] = BOTH_LINES.map((line, place) => {
        const isSelected = selected?.line === line && selected.row === index - 1;
        return pad(isSelected ? mark : '', gap) + pad(cells[place], widths[1 + place]);
      });
      return [pad(label, widths[0]), worse, better];
    });
  };
  const byColour = { ...audience, players: {} };
  const fuller = [
    padded(columnsTable(reason, audience)),
    padded(columnsTable(reason, audience, 'brief')),
    padded(columnsTable(reason, byColour, 'brief')),
  ];
  const fitting = fuller.find(([heading]) => stringWidth(heading.join('')) <= width);
  return fitting ?? padded(columnsTable(reason, byColour, 'least'), 1);
}
