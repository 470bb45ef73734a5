import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Standing } from '../../../core/scores/standings.js';
import { inBlocks } from '../../../core/text/block-font.js';
import { grouped } from '../../../core/text/numbers.js';
import { Big, bigHeight } from '../../components/big.js';
import { useRoom } from '../../components/room.js';
import { useTheme } from '../../contexts.js';

const LARGEST_SCALE = 3;
const GAP = 6;
const HEADINGS = ['Rank', 'Name', 'Won', 'Score'];
/** The figures leave the names at least this part of the width. */
const NAMES_SHARE = 0.4;

/** The standings in block letters, as large as they fit, spread over the height. */
export function ScoreWall({
  standings,
  height,
}: {
  standings: readonly Standing[];
  height: number;
}): ReactElement {
  const theme = useTheme();
  const { width } = useRoom();
  const figures = standings.map(({ rank, won, score }) => [String(rank ?? ''), String(won), grouped(score)]);
  const widthsAt = (scale: number): number[] =>
    [0, 1, 2].map((column) =>
      Math.max(4, ...figures.map((row) => inBlocks(row[column], scale)?.[0].length ?? 0)),
    );
  const nameWidthAt = (scale: number): number =>
    widthsAt(scale).reduce((left, each) => left - each - GAP, width);
  const fits = (scale: number): boolean =>
    standings.length * (bigHeight(scale) + 1) < height && nameWidthAt(scale) >= width * NAMES_SHARE;
  let scale = LARGEST_SCALE;
  while (scale > 1 && !fits(scale)) scale--;
  const [rankWidth, wonWidth, scoreWidth] = widthsAt(scale);
  const widths = [rankWidth, nameWidthAt(scale), wonWidth, scoreWidth];

  const row = (cells: readonly ReactNode[]): ReactElement[] =>
    HEADINGS.map((heading, column) => (
      <Box
        key={heading}
        width={widths[column]}
        flexShrink={0}
        justifyContent={heading === 'Name' ? 'flex-start' : 'flex-end'}
      >
        {cells[column]}
      </Box>
    ));
  return (
    <Box flexDirection="column" height={height}>
      <Box columnGap={GAP}>
        {row(
          HEADINGS.map((heading) => (
            <Text key={heading} {...theme.muted}>
              {heading}
            </Text>
          )),
        )}
      </Box>
      <Box flexDirection="column" flexGrow={1} justifyContent="space-around">
        {standings.map(({ name, rank }, place) => {
          const [rankText, ...totals] = figures[place];
          return (
            <Box key={name} height={bigHeight(scale)} alignItems="center" columnGap={GAP}>
              {row(
                [rankText, name, ...totals].map((text, column) => (
                  <Big
                    key={HEADINGS[column]}
                    text={text}
                    scale={scale}
                    width={widths[column]}
                    tone={rank === 1 ? theme.gold : {}}
                  />
                )),
              )}
            </Box>
          );
        })}
      </Box>
    </Box>
  );
}
