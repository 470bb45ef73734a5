import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useTerminal, useTheme } from '../contexts.js';
import { type ActionName, availableIn, capOf, KEYMAP, type Keys } from '../keymap.js';
import { Clickable } from './clickable.js';

const GAP = 2;

/** The keys that do something just now, as many as fit. */
export function KeyBar({
  keys,
  takesText,
  width,
}: {
  keys: Keys;
  takesText: boolean;
  width: number;
}): ReactElement {
  const theme = useTheme();
  const priorityOf = (name: ActionName): number => KEYMAP[name].bar ?? 0;
  const isTyped = (name: ActionName): boolean => takesText && KEYMAP[name].keys[0].length === 1;
  const available = availableIn(keys).filter((name) => priorityOf(name) && !isTyped(name));
  // Enter comes and goes as the cursor moves. It keeps its room, so that no other key does the same.
  const wantingRoom: ActionName[] =
    keys.go?.whyNot && !keys.cursor?.whyNot ? [...available, 'go'] : available;
  let room = width + GAP;
  const fitting = wantingRoom
    .toSorted((a, b) => priorityOf(a) - priorityOf(b))
    .filter((name) => {
      room -= capOf(name, theme).length + 1 + KEYMAP[name].label.length + GAP;
      return room >= 0;
    });
  return (
    <Box columnGap={GAP} height={1}>
      {available
        .filter((name) => fitting.includes(name))
        .map((name) => (
          <KeyLabel key={name} name={name} />
        ))}
    </Box>
  );
}

const KeyLabel = memo(function KeyLabel({ name }: { name: ActionName }): ReactElement {
  const theme = useTheme();
  const { keyboard } = useTerminal();
  return (
    <Clickable onClick={() => KEYMAP[name].cap ?? keyboard.run(name)}>
      <Text>
        <Text bold>{capOf(name, theme)}</Text>{' '}
        <Text {...theme.muted}>{KEYMAP[name].label.toLowerCase()}</Text>
      </Text>
    </Clickable>
  );
});
