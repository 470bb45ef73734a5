// What stands round the cells: letters and numbers, and signs of what lies out of view.
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { SIDES, type Side } from '../../core/engine/board.js';
import { columnLetter, columnOf, rowOf } from '../../core/engine/square.js';
import { PIECE_LETTERS } from '../../core/notation/cells.js';
import { clamp } from '../../core/text/numbers.js';
import { useTheme } from '../contexts.js';
import { type BoardGeometry, LEFT_MARGIN } from '../layout.js';
import type { Scene } from './scene.js';
import type { Corner } from './viewport.js';

interface View {
  readonly scene: Scene;
  readonly corner: Corner;
  readonly geometry: BoardGeometry;
}

type Edge = 'top' | 'bottom' | 'left' | 'right';

/** The pieces that lie beyond an edge, each with the place along it that is nearest. */
function piecesBeyond(edge: Edge, { scene, corner, geometry }: View): { side: Side; at: number }[] {
  return SIDES.flatMap((side) => {
    const square = scene.pieces[side];
    if (!square) return [];
    const column = columnOf(square) - corner.left;
    const row = rowOf(square) - corner.top;
    const sideways = column < 0 ? 'left' : column >= geometry.columns && 'right';
    const beyond = sideways || (row < 0 ? 'top' : row >= geometry.rows && 'bottom');
    return beyond === edge
      ? [{ side, at: sideways ? clamp(row, 0, geometry.rows - 1) : column * geometry.squareWidth }]
      : [];
  });
}

function PieceMarks({ edge, ...view }: View & { edge: Edge }): ReactElement {
  const { board } = useTheme();
  const isAcross = edge === 'top' || edge === 'bottom';
  return (
    <>
      {piecesBeyond(edge, view).map(({ side, at }) => (
        <Box
          key={side}
          position="absolute"
          marginLeft={isAcross ? LEFT_MARGIN + at + 1 : 0}
          marginTop={isAcross ? 0 : at}
        >
          <Text bold color={board.white.name} backgroundColor={board[`${side}Piece`].name}>
            {PIECE_LETTERS[side]}
          </Text>
        </Box>
      ))}
    </>
  );
}

export function SideMarks(props: View & { edge: 'left' | 'right' }): ReactElement {
  return (
    <Box width={1} flexShrink={0}>
      <PieceMarks {...props} />
    </Box>
  );
}

export function TopEdge(view: View): ReactElement {
  const { scene, corner, geometry } = view;
  const { gold, glyphs } = useTheme();
  const gap = ' '.repeat((geometry.squareWidth - 1) / 2);
  const letters = Array.from(
    { length: geometry.columns },
    (_, column) => `${geometry.ruled ? ' ' : ''}${gap}${columnLetter(corner.left + column)}${gap}`,
  );
  return (
    <Box>
      <Text>
        {corner.left > 0 ? (
          <Text {...gold}>{glyphs.left.padStart(LEFT_MARGIN)}</Text>
        ) : (
          ' '.repeat(LEFT_MARGIN)
        )}
        <Labels labels={letters} lit={scene.cursor ? columnOf(scene.cursor) - corner.left : -1} />
        {corner.left + geometry.columns < scene.grid.length && <Text {...gold}>{glyphs.right}</Text>}
      </Text>
      <PieceMarks {...view} edge="top" />
    </Box>
  );
}

export function LeftEdge(view: View): ReactElement {
  const { scene, corner, geometry } = view;
  const { gold, glyphs } = useTheme();
  const { rows, squareHeight, seamed } = geometry;
  const numbers = Array.from(
    { length: rows },
    (_, row) => String(corner.top + row + 1).padStart(2) + '\n'.repeat(row < rows - 1 ? squareHeight : 0),
  );
  return (
    <Box width={LEFT_MARGIN} paddingTop={Math.floor((squareHeight - Number(!seamed)) / 2)}>
      <Labels labels={numbers} lit={scene.cursor ? rowOf(scene.cursor) - corner.top : -1} />
      {corner.top > 0 && (
        <Box position="absolute" marginLeft={LEFT_MARGIN - 1}>
          <Text {...gold}>{glyphs.up}</Text>
        </Box>
      )}
      <SideMarks {...view} edge="left" />
    </Box>
  );
}

export function BottomEdge(view: View): ReactElement | null {
  const { scene, corner, geometry } = view;
  const { gold, glyphs } = useTheme();
  if (geometry.rows === scene.grid.length) return null;
  return (
    <Box height={1}>
      <Text {...gold}>
        {corner.top + geometry.rows < scene.grid.length && glyphs.below.padStart(LEFT_MARGIN)}
      </Text>
      <PieceMarks {...view} edge="bottom" />
    </Box>
  );
}

function Labels({ labels, lit }: { labels: readonly string[]; lit: number }): ReactElement {
  const { muted } = useTheme();
  const at = lit >= 0 ? lit : labels.length;
  return (
    <Text>
      <Text {...muted}>{labels.slice(0, at).join('')}</Text>
      <Text bold>{labels[at]}</Text>
      <Text {...muted}>{labels.slice(at + 1).join('')}</Text>
    </Text>
  );
}
