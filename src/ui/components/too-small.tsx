import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useTheme, useWindow } from '../contexts.js';
import { capOf } from '../keymap.js';
import { SMALLEST_WINDOW } from '../layout.js';

export function TooSmall(): ReactElement {
  const theme = useTheme();
  const window = useWindow();
  const [needed, actual] = [SMALLEST_WINDOW, window].map(
    ({ columns, rows }) => columns + theme.glyphs.times + rows,
  );
  return (
    <Box flexDirection="column">
      <Text bold>Window too small</Text>
      <Text>Needs {needed}</Text>
      <Text>Is {actual}</Text>
      <Text {...theme.muted}>{capOf('quit', theme)} quits</Text>
    </Box>
  );
}
