import { isDeepStrictEqual } from 'node:util';
import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { BRUSHES, type Brush, painted } from '../../../core/boards/painting.js';
import { EMPTY } from '../../../core/engine/board.js';
import type { UncheckedBoard } from '../../../core/engine/create-board.js';
import { writeCells } from '../../../core/notation/cells.js';
import { clamp } from '../../../core/text/numbers.js';
import { Cells } from '../../board/cells.js';
import { drawTiles } from '../../board/draw.js';
import type { Tile } from '../../board/tile.js';
import { heightOfTiles, shrunkToFit, widthOfTiles } from '../../board/tile-sizes.js';
import { tileOf } from '../../board/tiles.js';
import { Clickable } from '../../components/clickable.js';
import { useTheme } from '../../contexts.js';
import type { SquareSize } from '../../layout.js';
import type { Locate } from '../../runtime/mouse.js';

export interface BrushProps {
  readonly brush: Brush;
  readonly onPick: (brush: Brush) => void;
}

interface PaletteProps extends BrushProps {
  /** The size of the squares on the board. */
  readonly square: SquareSize;
  readonly width: number;
  /** The squares shrink to keep it within this many rows, if they can. */
  readonly maxHeight: number;
}

/** A board of one square, with the brush's cell or piece on it. */
const sampleOf = (brush: Brush): UncheckedBoard => painted({ grid: [[EMPTY]], starts: {} }, 'a1', brush);

/** The fewest rows that hold every brush, filled as evenly as they can be. */
function arrange(square: SquareSize, width: number): { columns: number; rows: number } {
  const border = Number(square.ruled);
  const mostColumns = Math.max(1, Math.floor((width - border) / (square.squareWidth + border)));
  const rows = Math.ceil(BRUSHES.length / mostColumns);
  return { columns: Math.ceil(BRUSHES.length / rows), rows };
}

function sizeWithin(square: SquareSize, width: number, maxHeight: number): SquareSize {
  return shrunkToFit(square, (size) => heightOfTiles(arrange(size, width).rows, size) <= maxHeight);
}

/** The rows that a `Palette` with these props takes. */
export function paletteHeight(square: SquareSize, width: number, maxHeight: number): number {
  const size = sizeWithin(square, width, maxHeight);
  return heightOfTiles(arrange(size, width).rows, size);
}

/** Everything that can go on a square, with the cursor on the chosen brush. Squares left over are empty, and erase. */
export const Palette = memo(function Palette(props: PaletteProps): ReactElement {
  const { brush, onPick, width, maxHeight } = props;
  const theme = useTheme();
  const square = sizeWithin(props.square, width, maxHeight);
  const { columns, rows } = arrange(square, width);
  const picked = BRUSHES.findIndex((each) => isDeepStrictEqual(each, brush));
  const tileAt = (column: number, row: number): Tile => {
    const index = row * columns + column;
    const { grid, starts } = sampleOf(BRUSHES[index] ?? EMPTY);
    const cursor = index === picked ? 'a1' : undefined;
    const tile = tileOf({ grid, pieces: starts, focus: 'a1', cursor }, 'a1', theme);
    return tile.fill === 'empty' && (column + row) % 2 === 1 ? { ...tile, fill: 'emptyLight' } : tile;
  };
  const tiles = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => tileAt(column, row)),
  );
  const locate: Locate = (x, y) => {
    const column = clamp(Math.floor(x / (square.squareWidth + Number(square.ruled))), 0, columns - 1);
    const index = clamp(Math.floor(y / square.squareHeight), 0, rows - 1) * columns + column;
    return { id: `brush ${index}`, click: () => onPick(BRUSHES[index] ?? EMPTY) };
  };
  return (
    <Cells lines={drawTiles(tiles, square, theme)} width={widthOfTiles(columns, square)} locate={locate} />
  );
});

/** The brushes in one row, spelt as in a file. Brackets replace the spaces beside the chosen one, so nothing shifts. */
export const BrushSpellings = memo(function BrushSpellings({ brush, onPick }: BrushProps): ReactElement {
  const picked = BRUSHES.findIndex((each) => isDeepStrictEqual(each, brush));
  const gapBefore = (index: number): string => (index === picked ? '[' : index === picked + 1 ? ']' : ' ');
  return (
    <Box>
      {BRUSHES.map((each, index) => {
        const { grid, starts } = sampleOf(each);
        const [[spelling]] = writeCells(grid, starts);
        return (
          <Clickable key={spelling} onClick={() => onPick(each)}>
            <Text>
              {gapBefore(index)}
              <Text inverse={index === picked}>{spelling}</Text>
            </Text>
          </Clickable>
        );
      })}
      <Text>{gapBefore(BRUSHES.length)}</Text>
    </Box>
  );
});
