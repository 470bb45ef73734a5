import { isDeepStrictEqual } from 'node:util';
import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { BRUSHES, type Brush, painted } from '../../../core/boards/painting.js';
import { EMPTY } from '../../../core/engine/board.js';
import { writeCells } from '../../../core/notation/cells.js';
import { Cells } from '../../board/cells.js';
import { drawSample } from '../../board/draw.js';
import { FACE_WIDTH } from '../../board/tiles.js';
import { Clickable } from '../../components/clickable.js';
import { useTheme } from '../../contexts.js';
import type { SquareSize } from '../../layout.js';

interface PaletteProps {
  readonly brush: Brush;
  readonly onPick: (brush: Brush) => void;
  /** The size of the squares on the board. */
  readonly square: SquareSize;
  /** In one row, spelt as in a file. */
  readonly brief?: boolean;
}

/** Everything that can go on a square. A click picks one to click and drag with. */
export const Palette = memo(function Palette({ brush, onPick, brief }: PaletteProps): ReactElement {
  const theme = useTheme();
  return (
    <Box flexWrap="wrap" columnGap={1}>
      {BRUSHES.map((each) => {
        const { grid, starts } = painted({ grid: [[EMPTY]], starts: {} }, 'a1', each);
        const [[spelling]] = writeCells(grid, starts);
        const isPicked = isDeepStrictEqual(each, brush);
        const scene = { grid, pieces: starts, focus: 'a1', cursor: isPicked ? 'a1' : undefined };
        const target = { id: `brush ${spelling}`, click: () => onPick(each) };
        return brief ? (
          <Clickable key={spelling} onClick={target.click}>
            <Text inverse={isPicked}>{spelling}</Text>
          </Clickable>
        ) : (
          <Cells
            key={spelling}
            lines={drawSample(scene, 'a1', theme)}
            width={FACE_WIDTH}
            locate={() => target}
          />
        );
      })}
    </Box>
  );
});
