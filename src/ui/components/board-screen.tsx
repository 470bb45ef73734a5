import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Board, type SquareEvents } from '../board/board.js';
import type { Scene } from '../board/scene.js';
import { useTheme, useWindow } from '../contexts.js';
import { boardLayout, isNarrow, PANEL_GAP } from '../layout.js';
import { Room } from './room.js';
import { Screen, type ScreenProps } from './screen.js';

interface BoardScreenProps extends ScreenProps, SquareEvents {
  readonly scene: Scene;
  /** Stands beside the board, where there is room. */
  readonly panel: ReactNode;
  /** One row that stands in for the panel. */
  readonly summary: ReactNode;
  /** A message for what the panel says and the summary does not. */
  readonly insteadOfPanel?: ReactNode;
  /** What is said alone in a narrow window, where the messages would cut each other short. */
  readonly foremost?: ReactNode;
  /** Takes the panel's place or, in a narrow window, the board's. */
  readonly page?: ReactNode;
}

/** The columns that margins and word breaks take from a row. */
const SLACK = 6;
const WIDEST_PAGE = 48;
const LEAST_PANEL_HEIGHT = 14;

/** A screen with a board on it. */
export function BoardScreen({
  scene,
  panel,
  summary,
  insteadOfPanel,
  foremost,
  messages = [],
  page,
  onHover,
  onClick,
  onDrag,
  ...stage
}: BoardScreenProps): ReactElement {
  const theme = useTheme();
  const window = useWindow();
  const said = isNarrow(window) ? foremost || insteadOfPanel : undefined;
  const layout = boardLayout(
    window,
    scene.grid.length,
    theme.lined,
    page ? 'page' : 'panel',
    rowsFor(said, window.columns),
  );
  const { panelWidth, board } = layout;
  const isBeside = panelWidth > 0;
  const alone = (foremost || !isBeside) && said;
  const isPageAlone = Boolean(page) && !isBeside;
  // A page that stands alone says all there is to say.
  const frame = isPageAlone
    ? { ...layout, messageRows: 0, bodyHeight: layout.bodyHeight + layout.messageRows }
    : layout;
  const panelHeight = Math.min(frame.bodyHeight, Math.max(board.height, LEAST_PANEL_HEIGHT));
  return (
    <Screen frame={frame} {...stage} messages={alone ? [alone] : [!isBeside && insteadOfPanel, ...messages]}>
      <Box
        flexDirection={isBeside ? 'row' : 'column-reverse'}
        columnGap={PANEL_GAP}
        alignItems="center"
        paddingRight={Number(isBeside)}
      >
        {!isPageAlone && (
          <Board scene={scene} geometry={board} onHover={onHover} onClick={onClick} onDrag={onDrag} />
        )}
        {page ? (
          <Room width={panelWidth || Math.min(WIDEST_PAGE, frame.width - 2)} height={frame.bodyHeight}>
            {page}
          </Room>
        ) : isBeside ? (
          <Box
            height={panelHeight}
            paddingTop={Number(panelHeight > 8)}
            overflowY="hidden"
            alignItems="flex-start"
          >
            <Room width={panelWidth} height={panelHeight - Number(panelHeight > 8)}>
              {panel}
            </Room>
          </Box>
        ) : (
          <Room width={frame.width - 2} height={1}>
            {summary}
          </Room>
        )}
      </Box>
    </Screen>
  );
}

/** About how many rows a sentence wraps to. */
function rowsFor(said: ReactNode, columns: number): number {
  return typeof said === 'string' ? Math.ceil(said.length / (columns - SLACK)) : 0;
}
