import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useTheme, useWindow } from '../contexts.js';
import { useKeystrokes } from '../hooks/use-keys.js';
import { capOf, KEYMAP, keysOf } from '../keymap.js';
import { SMALLEST_WINDOW } from '../layout.js';

/** There is no room to ask about the editor's changes, so on quitting they wait in their draft. */
export function TooSmall({ onQuit }: { onQuit: () => void }): ReactElement {
  useKeystrokes('any', (keystroke) => {
    if (keysOf(keystroke).includes(KEYMAP.quit.keys[0])) onQuit();
    return false;
  });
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
