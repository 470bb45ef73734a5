import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Position } from '../../engine/rules.js';
import type { Square } from '../../engine/square.js';
import type { GameRecord } from '../../notation/record.js';
import { boardNames } from '../../words/sentences.js';
import { drawBoard } from '../board/draw.js';
import type { Scene } from '../board/scene.js';
import type { Viewport } from '../board/viewport.js';
import { boardLayout, PANEL_GAP } from '../layout.js';
import type { Target } from '../surfaces.js';
import { keyBar } from './key-bar.js';
import { FullPage, Page, type PageContent } from './page.js';
import { playerRows, scoreRow } from './players.js';
import { type Row, Rows } from './rows.js';
import { useScenery } from './scenery.js';
import { Stage, type StageProps } from './stage.js';
import { Surface } from './surface.js';

export interface BoardProps extends Pick<StageProps, 'messages' | 'bonusIsOn'> {
  readonly record: GameRecord;
  readonly position: Position;
  readonly scene: Scene;
  readonly viewport: Viewport;
  /** Says where in the game this is. */
  readonly progress: string;
  readonly targetFor?: (squares: readonly Square[]) => Target | undefined;
}

/** Beside the board stands either a page, or the players with more rows under them. */
type Beside =
  | { readonly page: PageContent }
  | { readonly panel: (width: number, height: number) => readonly Row[]; readonly keys: StageProps['keys'] };

export function BoardStage(props: BoardProps & Beside): ReactElement {
  const { record, position, scene, viewport, targetFor } = props;
  const { theme, window } = useScenery();
  const size = scene.grid.length;
  const layout = boardLayout(window, size, theme.lined, 'page' in props ? 'page' : 'panel');
  const { board, panelWidth, bodyHeight } = layout;
  if ('page' in props && panelWidth === 0) return <FullPage page={props.page} widest={48} />;

  viewport.follow(scene.focus, size, board);
  const drawnBoard = (
    <Surface
      lines={drawBoard(scene, viewport, board, theme)}
      width={board.width}
      locate={targetFor && ((x, y) => targetFor(viewport.squaresAt(x, y, board)))}
    />
  );
  const beside = (): ReactElement => {
    if ('page' in props) return <Page page={props.page} width={panelWidth} height={bodyHeight} />;
    const height = Math.min(bodyHeight, Math.max(board.height, 14));
    const rows: Row[] = [...(height > 8 ? [''] : []), ...playerRows(record, position, panelWidth, theme), ''];
    rows.push(...props.panel(panelWidth, Math.max(0, height - rows.length)));
    return <Rows rows={Array.from({ length: height }, (_, row) => rows[row] ?? '')} width={panelWidth} />;
  };
  return (
    <Stage
      frame={layout}
      about={[...boardNames(record, theme.glyphs.times), props.progress]}
      bonusIsOn={props.bonusIsOn}
      messages={props.messages}
      keys={'page' in props ? (width) => keyBar(props.page.keys, width, theme) : props.keys}
    >
      {panelWidth > 0 ? (
        <Box columnGap={PANEL_GAP} alignItems="center" paddingRight={1}>
          {drawnBoard}
          {beside()}
        </Box>
      ) : (
        <Box flexDirection="column" alignItems="center">
          <Rows rows={[scoreRow(record, position, layout.width - 2, theme)]} width={layout.width - 2} />
          {drawnBoard}
        </Box>
      )}
    </Stage>
  );
}
