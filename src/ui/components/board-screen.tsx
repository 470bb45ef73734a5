import { Box } from 'ink';
import { createContext, type ReactElement, type ReactNode, useMemo } from 'react';
import { Board, type SquareEvents } from '../board/board.js';
import type { Scene } from '../board/scene.js';
import { useProvided, useTheme, useWindow } from '../contexts.js';
import { boardLayout, isNarrow, type Layout, PANEL_GAP, type SquareSize } from '../layout.js';
import { byPriority, type FittedMessage, fitMessages, listed, type Message, wrapped } from '../messages.js';
import { MessageList } from './message-list.js';
import { Room, type Size } from './room.js';
import { Screen, type ScreenProps, useSaid } from './screen.js';

/** What stands beside the board. */
export interface Panel {
  /** At the top, above any messages. */
  readonly head: ReactNode;
  readonly headHeight: (room: Size, square: SquareSize) => number;
  /** Fills the rows that are left. */
  readonly rest?: ReactNode;
  /** The rows kept above that in a large window, where all the messages are beside the board. */
  readonly messageRows?: number;
  /** One row that stands in for it all, where there is no room beside the board. */
  readonly summary: ReactNode;
}

interface BoardScreenProps extends ScreenProps {
  readonly scene: Scene;
  readonly events?: SquareEvents;
  readonly panel: Panel;
  /** Takes the panel's place or, in a narrow window, the board's. */
  readonly page?: ReactNode;
}

const WIDEST_PAGE = 48;
/** In a large window the messages have this many rows, so that what is under them keeps still. */
const ROWS_FOR_MESSAGES = 8;

const SquareSizeContext = createContext<SquareSize | null>(null);

/** The size of the board's squares, for whatever draws samples of them in the panel. */
export function useSquareSize(): SquareSize {
  return useProvided(SquareSizeContext);
}

/** A screen with a board on it. It decides where the panel and each message go. */
export function BoardScreen({ scene, events, panel, page, ...screen }: BoardScreenProps): ReactElement {
  const { lined } = useTheme();
  const window = useWindow();
  const messages = [...useSaid(screen), ...listed(screen.messages ?? [])];
  const [foremost] = byPriority(messages);
  const messageRows = foremost && isNarrow(window) ? wrapped(foremost.text, window.columns - 2).length : 0;
  const size = scene.grid.length;
  const hasPage = Boolean(page);
  const layout = useMemo(
    () => boardLayout(window, size, lined, { hasPage, messageRows }),
    [window, size, lined, hasPage, messageRows],
  );
  const isPageAlone = hasPage && layout.panelWidth === 0;
  const frame = isPageAlone ? withPageAlone(layout) : layout;
  const column = frame.panelWidth > 0 ? arrangeColumn(frame, panel, hasPage, messages) : undefined;
  const others = messages.filter((message) => !column?.messages.some((each) => each.message === message));
  // One tree for every window, so that a page keeps what was typed in it through a resize.
  return (
    <Screen {...screen} frame={frame} messages={others}>
      <SquareSizeContext value={layout.board}>
        <Box
          flexDirection={column ? 'row' : 'column-reverse'}
          columnGap={PANEL_GAP}
          alignItems="center"
          paddingRight={Number(layout.panelWidth > 0)}
        >
          {!isPageAlone && <Board scene={scene} geometry={layout.board} {...events} />}
          {column ? (
            <SideColumn {...column} panel={panel} page={page} />
          ) : (
            <Room width={layout.width - 2} height={1}>
              {panel.summary}
            </Room>
          )}
        </Box>
      </SquareSizeContext>
    </Screen>
  );
}

/** A page with no board beside it gets the messages' rows too, since it says all there is to say. */
function withPageAlone(layout: Layout): Layout {
  const { width, bodyHeight, messageRows } = layout;
  return {
    ...layout,
    panelWidth: Math.min(WIDEST_PAGE, width - 2),
    bodyHeight: bodyHeight + messageRows,
    messageRows: 0,
  };
}

/** The column beside the board, from the top: the panel's head or a page, messages, and the rest of the panel. */
interface Column {
  readonly room: Size;
  readonly headHeight: number;
  readonly messages: readonly FittedMessage[];
  readonly messageRows: number;
}

function arrangeColumn(layout: Layout, panel: Panel, hasPage: boolean, messages: readonly Message[]): Column {
  const takesAll = layout.hasMessagesBeside;
  const margin = hasPage && !takesAll ? 0 : Number(layout.bodyHeight > 8) + Number(takesAll);
  const room = { width: layout.panelWidth, height: layout.bodyHeight - margin };
  const pageHeight = room.height - (takesAll ? ROWS_FOR_MESSAGES : 0);
  const headHeight = hasPage ? pageHeight : Math.min(room.height, panel.headHeight(room, layout.board));
  const free = room.height - headHeight;
  const kept = takesAll && panel.rest ? (panel.messageRows ?? ROWS_FOR_MESSAGES) : undefined;
  const most = kept ? Math.min(free, kept) : free;
  const wanted = messages.filter(({ place }) => takesAll || place === 'beside');
  // A blank row comes first, and the text lines up with the panel's.
  const fitted = fitMessages(wanted, { width: room.width - 2, height: most - 1 }, takesAll);
  return {
    room,
    headHeight,
    messages: fitted,
    messageRows: takesAll || fitted.length > 0 ? most : 0,
  };
}

function SideColumn({
  room,
  headHeight,
  messages,
  messageRows,
  panel,
  page,
}: Column & { panel: Panel; page: ReactNode }): ReactElement {
  const restHeight = room.height - headHeight - messageRows;
  return (
    <Box flexDirection="column" width={room.width} height={room.height} flexShrink={0}>
      <Box height={headHeight} flexShrink={0} overflowY="hidden" alignItems="flex-start">
        {page ? (
          <Room width={Math.min(WIDEST_PAGE, room.width)} height={headHeight}>
            {page}
          </Room>
        ) : (
          <Room {...room}>{panel.head}</Room>
        )}
      </Box>
      {messageRows > 1 && (
        <Box flexDirection="column" paddingTop={1} paddingLeft={2} flexShrink={0}>
          <MessageList messages={messages} height={messageRows - 1} />
        </Box>
      )}
      {!page && restHeight > 0 && (
        <Room width={room.width} height={restHeight}>
          {panel.rest}
        </Room>
      )}
    </Box>
  );
}
