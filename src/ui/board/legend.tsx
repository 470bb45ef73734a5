import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { cellWorth, EMPTY, WALL } from '../../core/engine/board.js';
import { useTheme } from '../contexts.js';
import type { SquareSize } from '../layout.js';
import { Cells } from './cells.js';
import { drawSample } from './draw.js';
import type { Scene } from './scene.js';
import { FACE_WIDTH } from './tiles.js';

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
  a2: 'a star worth 3',
  b2: 'a mine of 10',
  d1: 'in reach',
  c1: 'the cursor',
  a3: 'you would burn',
  b4: 'the last move',
};

export function Legend({ itemWidth }: { itemWidth: number; square: SquareSize }): ReactElement {
  const theme = useTheme();
  return (
    <Box flexWrap="wrap">
      {Object.entries(MEANINGS).map(([square, meaning]) => (
        <Box key={square} width={itemWidth} columnGap={2}>
          <Cells lines={drawSample(SAMPLE, square, theme)} width={FACE_WIDTH} />
          <Text>{meaning}</Text>
        </Box>
      ))}
    </Box>
  );
}
