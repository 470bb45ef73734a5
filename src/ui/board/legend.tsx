import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { cellWorth, EMPTY, WALL } from '../../core/engine/board.js';
import { useRoom } from '../components/room.js';
import { useTheme } from '../contexts.js';
import type { SquareSize } from '../layout.js';
import { Cells } from './cells.js';
import { drawTiles } from './draw.js';
import type { Scene } from './scene.js';
import { heightOfTiles, ONE_LINE, shrunkToFit, widthOfTiles } from './tile-sizes.js';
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
  reachable: ['b1', 'c1', 'd1'],
  warnings: ['a3'],
  path: ['b1', 'c1'],
  cursor: 'c1',
  lastMove: { side: 'red', from: 'b4', path: ['c4', 'd4'] },
  focus: 'a1',
};

const MEANINGS = {
  a1: "Blue's piece",
  d4: "Red's piece",
  c2: 'a wall',
  a2: 'a star of 3',
  b2: 'a mine of 10',
  d1: 'in reach',
  c1: 'the cursor',
  a3: 'would burn',
  b4: 'last move',
};

const ENTRIES = Object.entries(MEANINGS);
const CAPTION_WIDTH = Math.max(...ENTRIES.map(([, meaning]) => meaning.length));
const CAPTION_GAP = 2;

export interface LegendOptions {
  /** The least width of a sample with its caption beside it, to line up with other columns. */
  readonly itemWidth?: number;
  /** The samples shrink to keep it within this many rows, if they can. */
  readonly maxHeight?: number;
  /** With samples of one line, whatever the size of the board's squares. */
  readonly brief?: boolean;
}

interface LegendProps extends LegendOptions {
  /** The size of the squares on the board. */
  readonly square: SquareSize;
  /** By default, that of the room it is in. */
  readonly width?: number;
}

interface Arrangement {
  readonly size: SquareSize;
  readonly isCaptionBelow: boolean;
  readonly itemWidth: number;
  readonly columns: number;
  readonly height: number;
}

function arrange(square: SquareSize, width: number, options: LegendOptions): Arrangement {
  const { itemWidth = 0, maxHeight = Infinity, brief } = options;
  const fits = (size: SquareSize): boolean => arrangeAt(size, width, itemWidth).height <= maxHeight;
  return arrangeAt(brief ? ONE_LINE : shrunkToFit(square, fits), width, itemWidth);
}

/** Captions go beside the samples, unless putting them below takes fewer rows. */
function arrangeAt(size: SquareSize, width: number, itemWidth: number): Arrangement {
  const sampleWidth = widthOfTiles(1, size);
  const arranged = (isCaptionBelow: boolean, wanted: number): Arrangement => {
    // Each item ends with a blank column, which the last in a row can do without.
    const columns = Math.max(1, Math.floor((width + 1) / wanted));
    const height = Math.ceil(ENTRIES.length / columns) * (heightOfTiles(1, size) + Number(isCaptionBelow));
    return { size, isCaptionBelow, itemWidth: wanted, columns, height };
  };
  const besideWidth = sampleWidth + CAPTION_GAP + CAPTION_WIDTH;
  const beside = arranged(false, Math.max(itemWidth, besideWidth + 1));
  const below = arranged(true, Math.max(sampleWidth + 1, CAPTION_WIDTH + CAPTION_GAP));
  return besideWidth > width || (size.squareHeight > 2 && below.height < beside.height) ? below : beside;
}

/** The rows that a `Legend` with these props takes. */
export function legendHeight(square: SquareSize, width: number, options: LegendOptions = {}): number {
  return arrange(square, width, options).height;
}

/** One of everything that the board shows, with its meaning. */
export function Legend({ square, width, ...options }: LegendProps): ReactElement {
  const theme = useTheme();
  const room = useRoom();
  const { size, isCaptionBelow, itemWidth, columns } = arrange(square, width ?? room.width, options);
  return (
    <Box flexWrap="wrap" width={columns * itemWidth} marginRight={-1} flexShrink={0}>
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
