import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { rules } from '../../app/play/messages.js';
import { Legend } from '../board/legend.js';
import { FullPage } from '../components/page.js';
import { Paragraph } from '../components/paragraph.js';
import { useTheme, useWindow } from '../contexts.js';
import { useKeys } from '../hooks/use-keys.js';
import { type Action, capOf, KEYMAP } from '../keymap.js';
import { boardLayout } from '../layout.js';
import { useNavigation } from '../navigation.js';

const COLUMN_WIDTH = 24;

export function HelpScreen({
  stallLimit,
  keys,
  boardSize,
}: {
  stallLimit: number;
  boardSize: number;
  keys: readonly Action[];
}): ReactElement {
  const theme = useTheme();
  const square = boardLayout(useWindow(), boardSize, theme.lined, 'panel', 0).board;
  useKeys({ close: useNavigation().back });
  return (
    <FullPage title="How to play">
      {rules(stallLimit).map((rule) => (
        <Box key={rule}>
          <Box width={2} flexShrink={0}>
            <Text {...theme.gold}>{theme.glyphs.star}</Text>
          </Box>
          <Paragraph>{rule}</Paragraph>
        </Box>
      ))}
      <Box marginY={1}>
        <Legend itemWidth={COLUMN_WIDTH} square={square} />
      </Box>
      <Box flexWrap="wrap">
        {keys
          .filter((action) => KEYMAP[action].help)
          .map((action) => (
            <Box key={action} width={COLUMN_WIDTH}>
              <Text bold>{capOf(action, theme).padEnd(theme.ascii ? 7 : 6)}</Text>
              <Text>{KEYMAP[action].help}</Text>
            </Box>
          ))}
      </Box>
    </FullPage>
  );
}
