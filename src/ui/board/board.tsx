import { Box } from 'ink';
import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import type { Square } from '../../core/engine/square.js';
import { useTerminal, useTheme } from '../contexts.js';
import { useKeystrokes } from '../hooks/use-keys.js';
import { useViewState } from '../hooks/use-view-state.js';
import { type BoardGeometry, LEFT_MARGIN, RIGHT_MARGIN } from '../layout.js';
import type { Locate } from '../runtime/mouse.js';
import { Cells } from './cells.js';
import { drawCells } from './draw.js';
import { BottomEdge, LeftEdge, SideMarks, TopEdge } from './edges.js';
import type { Scene } from './scene.js';
import { type Corner, follow, panned, squaresAt, withinBoard } from './viewport.js';

export interface SquareEvents {
  readonly onHover?: (square: Square) => void;
  /** `from` is the drag's last square, which may be far off. A drag that began off the board has none at first. */
  readonly onDrag?: (square: Square, from: Square | undefined) => void;
  readonly onClick?: (square: Square) => void;
}

interface BoardProps extends SquareEvents {
  readonly scene: Scene;
  readonly geometry: BoardGeometry;
}

/** Shows a scene, and reports the squares that the mouse points at. It knows no game. */
export function Board({ scene, geometry, onHover, onClick, onDrag }: BoardProps): ReactElement {
  const theme = useTheme();
  const size = scene.grid.length;
  const lastCorner = useRef<Corner>({ left: 0, top: 0 });
  const pointed = useRef<Square>(undefined);
  const { mouse } = useTerminal();
  const draggedFrom = useRef<Square>(undefined);
  // The mouse tells its watchers before every click, on the board or off it, and a click starts a new drag.
  useLayoutEffect(
    () =>
      mouse.watch(() => {
        draggedFrom.current = undefined;
      }),
    [mouse],
  );
  // When the mouse chose the focus, scrolling ahead of it would move the square away from the pointer.
  const followed = follow(lastCorner.current, scene.focus, size, geometry, scene.focus === pointed.current);
  // After the wheel, the view stays where it was put until the focus moves.
  const [wheeled, setWheeled] = useViewState<{ during: object; corner: Corner } | undefined>(undefined);
  const focusing = useMemo(() => ({ focus: scene.focus }), [scene.focus]);
  const corner = wheeled?.during === focusing ? withinBoard(wheeled.corner, size, geometry) : followed;
  useKeystrokes('scroll', (keystroke) => {
    const isWheel = keystroke.kind === 'key' && keystroke.name.startsWith('wheel');
    const next = isWheel ? panned(corner, keystroke.name, size, geometry) : corner;
    const hasMoved = next.left !== corner.left || next.top !== corner.top;
    if (hasMoved) setWheeled({ during: focusing, corner: next });
    return hasMoved;
  });
  useLayoutEffect(() => {
    lastCorner.current = corner;
  });

  /** Between two squares, the mouse means the one already lit, or else the only one in reach. */
  const locate: Locate = (x, y) => {
    const squares = squaresAt(x, y, corner, geometry);
    const inReach = squares.filter((each) => scene.reachable?.includes(each));
    const square = inReach.find((each) => each === scene.cursor) ?? inReach.at(0) ?? squares.at(0);
    if (!square) return undefined;
    const hover = (): void => {
      pointed.current = square;
      onHover?.(square);
    };
    const click = (): void => {
      hover();
      draggedFrom.current = square;
      if (inReach.length < 2 || square === scene.cursor) onClick?.(square);
    };
    const drag = (): void => {
      hover();
      onDrag?.(square, draggedFrom.current);
      draggedFrom.current = square;
    };
    return { id: `square ${square}`, hover, click, drag };
  };

  const view = { scene, corner, geometry };
  return (
    <Box flexDirection="column" width={geometry.width} flexShrink={0}>
      <TopEdge {...view} />
      <Box>
        <LeftEdge {...view} />
        <Cells
          lines={drawCells(scene, corner, geometry, theme)}
          width={geometry.width - LEFT_MARGIN - RIGHT_MARGIN}
          locate={locate}
        />
        <SideMarks {...view} edge="right" />
      </Box>
      <BottomEdge {...view} />
    </Box>
  );
}
