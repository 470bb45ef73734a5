import { Box, Text } from 'ink';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import { columnLetter, columnOf, rowOf, type Square } from '../../engine/square.js';
import { type BoardGeometry, LEFT_MARGIN, RIGHT_MARGIN } from '../layout.js';
import type { Locate } from '../mouse.js';
import { useScenery } from '../scenery.js';
import { Cells } from './cells.js';
import { drawCells } from './draw.js';
import type { Scene } from './scene.js';
import { follow, squaresAt } from './viewport.js';

export interface SquareEvents {
  readonly onHover?: (square: Square) => void;
  readonly onClick?: (square: Square) => void;
}

interface BoardProps extends SquareEvents {
  readonly scene: Scene;
  readonly geometry: BoardGeometry;
}

/** Shows a scene, and reports the squares that the mouse points at. It knows no game. */
export function Board({ scene, geometry, onHover, onClick }: BoardProps): ReactElement {
  const { theme } = useScenery();
  const size = scene.grid.length;
  const [left, setLeft] = useState(0);
  const [top, setTop] = useState(0);
  const [pointed, setPointed] = useState<Square>();
  // While the mouse leads, scrolling early would pull the square out from under it.
  const corner = follow({ left, top }, scene.focus, size, geometry, scene.focus === pointed);
  useLayoutEffect(() => {
    setLeft(corner.left);
    setTop(corner.top);
  }, [corner.left, corner.top]);

  /** Between two squares, the mouse means the one already lit, or else the only one in reach. */
  const locate: Locate = (x, y) => {
    const squares = squaresAt(x, y, corner, geometry);
    const inReach = squares.filter((each) => scene.reachable.includes(each));
    const square = inReach.find((each) => each === scene.cursor) ?? inReach.at(0) ?? squares.at(0);
    if (!square) return undefined;
    const hover = (): void => {
      setPointed(square);
      onHover?.(square);
    };
    const click = (): void => {
      hover();
      if (inReach.length < 2 || square === scene.cursor) onClick?.(square);
    };
    return { id: `square ${square}`, hover, click };
  };

  const { squareWidth, squareHeight, ruled, seamed, columns, rows } = geometry;
  const { glyphs } = theme;
  const gap = ' '.repeat((squareWidth - 1) / 2);
  const letters = Array.from(
    { length: columns },
    (_, column) => `${ruled ? ' ' : ''}${gap}${columnLetter(corner.left + column)}${gap}`,
  );
  const below = '\n'.repeat(squareHeight);
  const numbers = Array.from(
    { length: rows },
    (_, row) => String(corner.top + row + 1).padStart(2) + (row < rows - 1 ? below : ''),
  );
  const firstFace = Number(seamed) + Math.floor((squareHeight - Number(seamed) - 1) / 2);
  return (
    <Box flexDirection="column" width={geometry.width} flexShrink={0}>
      <Text>
        <Text {...theme.gold}>{(corner.left > 0 ? glyphs.left : '').padStart(LEFT_MARGIN)}</Text>
        <Labels labels={letters} lit={scene.cursor && columnOf(scene.cursor) - corner.left} />
        <Text {...theme.gold}>{corner.left + columns < size && glyphs.right}</Text>
      </Text>
      <Box>
        <Box width={LEFT_MARGIN} paddingTop={firstFace}>
          <Labels labels={numbers} lit={scene.cursor && rowOf(scene.cursor) - corner.top} />
          <Box flexDirection="column" justifyContent="space-between">
            <Text {...theme.gold}>{corner.top > 0 ? glyphs.up : ' '}</Text>
            <Text {...theme.gold}>{corner.top + rows < size && glyphs.below}</Text>
          </Box>
        </Box>
        <Cells
          lines={drawCells(scene, corner, geometry, theme)}
          width={geometry.width - LEFT_MARGIN - RIGHT_MARGIN}
          locate={locate}
        />
      </Box>
    </Box>
  );
}

function Labels({ labels, lit }: { labels: readonly string[]; lit: unknown }): ReactElement {
  const { theme } = useScenery();
  const at = typeof lit === 'number' && lit >= 0 ? lit : labels.length;
  return (
    <Text>
      <Text {...theme.muted}>{labels.slice(0, at).join('')}</Text>
      <Text bold>{labels[at]}</Text>
      <Text {...theme.muted}>{labels.slice(at + 1).join('')}</Text>
    </Text>
  );
}
