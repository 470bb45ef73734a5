import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { cellWorth, EMPTY, WALL } from '../../core/engine/board.js';
import { useRoom } from '../components/room.js';
import { useTheme } from '../contexts.js';
import type { SquareSize } from '../layout.js';
import { Cells } from './cells.js';
import { drawTiles } from './draw.js';
import { SMALLEST_PICTURE_ROWS } from './figures.js';
import type { Scene } from './scene.js';
import { heightOfTiles, shrunkToFit, widthOfTiles } from './tile-sizes.js';
import { tileOf } from './tiles.js';

/** A small scene with one of everything, so that the legend is drawn exactly as the board is. */
const SAMPLE: Scene = {
  grid: [
    [EMPTY, EMPTY, EMPTY, EMPTY],
    [cellWorth(3), cellWorth(-10), WALL, EMPTY],
    [EMPTY, EMPTY, EMPTY, EMPTY],
    [EMPTY, EMPTY, EMPTY, EMPTY],
  ],
  pieces: { blue: 'a1', red: 'd4' },
  mover: 'blue',
  reachable: ['b1', 'c1', 'd1', 'a3'],
  warnings: ['a3'],
  path: ['b1', 'c1'],
  cursor: 'c1',
  lastMove: { side: 'red', from: 'b4', path: ['c4', 'd4'] },
  focus: 'a1',
};

const MEANINGS = {
  a1: 'Blue',
  d4: 'Red',
  c2: 'wall',
  a2: 'star of 3',
  b2: 'mine of 10',
  d1: 'in reach',
  c1: 'cursor',
  a3: 'would burn',
  b4: 'last move',
};

const ENTRIES = Object.entries(MEANINGS);
const CAPTION_WIDTH = Math.max(...ENTRIES.map(([, meaning]) => meaning.length));
const CAPTION_GAP = 2;

interface LegendProps {
  /** The size of the squares on the board. */
  readonly square: SquareSize;
  /** By default, that of the room it is in. */
  readonly width?: number;
  /** Pictures shrink to keep it within this many rows, as far as they still look like the board's. */
  readonly maxHeight: number;
}

interface Arrangement {
  readonly size: SquareSize;
  readonly isCaptionBelow: boolean;
  readonly itemWidth: number;
  /** The blank columns that end each item, which the last in a row can do without. */
  readonly gap: number;
  readonly columns: number;
  readonly height: number;
}

function arrange(square: SquareSize, width: number, maxHeight: number): Arrangement {
  // Between grid lines, everything is text at every size.
  const leastRows = square.ruled ? 1 : SMALLEST_PICTURE_ROWS;
  const fits = (size: SquareSize): boolean =>
    size.squareHeight <= leastRows || arrangeAt(size, width).height <= maxHeight;
  return arrangeAt(shrunkToFit(square, fits), width);
}

/** Captions go beside the samples, unless putting them below takes fewer rows. */
function arrangeAt(size: SquareSize, width: number): Arrangement {
  const sampleWidth = widthOfTiles(1, size);
  const arranged = (isCaptionBelow: boolean, wanted: number, gap: number): Arrangement => {
    const rows = Math.ceil(ENTRIES.length / Math.max(1, Math.floor((width + gap) / wanted)));
    const columns = Math.ceil(ENTRIES.length / rows);
    const height = rows * (heightOfTiles(1, size) + Number(isCaptionBelow));
    return { size, isCaptionBelow, itemWidth: wanted, gap, columns, height };
  };
  const besideWidth = sampleWidth + CAPTION_GAP + CAPTION_WIDTH;
  const beside = arranged(false, besideWidth + 1, 1);
  const belowWidth = Math.max(sampleWidth + 1, CAPTION_WIDTH + CAPTION_GAP);
  const below = arranged(true, belowWidth, belowWidth - Math.max(sampleWidth, CAPTION_WIDTH));
  return besideWidth > width || (size.squareHeight > 1 && below.height < beside.height) ? below : beside;
}

/** The rows that a `Legend` with these props takes. */
export function legendHeight(square: SquareSize, width: number, maxHeight: number): number {
  return arrange(square, width, maxHeight).height;
}

/** One of everything that the board shows, with its meaning. */
export function Legend({ square, width, maxHeight }: LegendProps): ReactElement {
  const theme = useTheme();
  const room = useRoom();
  const { size, isCaptionBelow, itemWidth, gap, columns } = arrange(square, width ?? room.width, maxHeight);
  return (
    <Box flexWrap="wrap" width={columns * itemWidth} marginRight={-gap} flexShrink={0}>
      {ENTRIES.map(([sample, meaning]) => (
        <Box
          key={sample}
          width={itemWidth}
          flexDirection={isCaptionBelow ? 'column' : 'row'}
          alignItems={isCaptionBelow ? 'flex-start' : 'center'}
          columnGap={CAPTION_GAP}
        >
          <Cells
            lines={drawTiles([[tileOf(SAMPLE, sample, theme)]], size, theme)}
            width={widthOfTiles(1, size)}
          />
          <Text>{meaning}</Text>
        </Box>
      ))}
    </Box>
  );
}
