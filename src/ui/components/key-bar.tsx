import { Box, Text } from 'ink';
import { memo, type ReactElement, useLayoutEffect, useState } from 'react';
import { useTerminal, useTheme } from '../contexts.js';
import { type Action, capOf, KEYMAP } from '../keymap.js';
import { Clickable } from './clickable.js';

const GAP = 2;

/** The keys that do something just now, as many as fit. */
export const KeyBar = memo(function KeyBar({ width }: { width: number }): ReactElement {
  const theme = useTheme();
  const { keyboard } = useTerminal();
  const [offered, setOffered] = useState<readonly Action[]>([]);
  // A layout effect, like those that offer the keys, so that no frame is painted with the last screen's.
  useLayoutEffect(() => {
    setOffered(keyboard.offered);
    return keyboard.watch(() => setOffered(keyboard.offered));
  }, [keyboard]);

  const priorityOf = (action: Action): number => KEYMAP[action].bar ?? 0;
  let room = width + GAP;
  const fitting = offered
    .filter(priorityOf)
    .sort((a, b) => priorityOf(a) - priorityOf(b))
    .filter((action) => {
      room -= capOf(action, theme).length + 1 + KEYMAP[action].label.length + GAP;
      return room >= 0;
    });
  return (
    <Box columnGap={GAP} height={1}>
      {offered
        .filter((action) => fitting.includes(action) && !keyboard.isIdle(action))
        .map((action) => (
          <KeyLabel key={action} action={action} />
        ))}
    </Box>
  );
});

const KeyLabel = memo(function KeyLabel({ action }: { action: Action }): ReactElement {
  const theme = useTheme();
  const { keyboard } = useTerminal();
  return (
    <Clickable onClick={() => KEYMAP[action].cap ?? keyboard.run(action)}>
      <Text>
        <Text bold>{capOf(action, theme)}</Text>{' '}
        <Text {...theme.muted}>{KEYMAP[action].label.toLowerCase()}</Text>
      </Text>
    </Clickable>
  );
});
