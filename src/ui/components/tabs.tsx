import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Clickable } from './clickable.js';
import { useRoom } from './room.js';

interface TabsProps<Name extends string> {
  readonly names: readonly Name[];
  readonly shown: Name;
  readonly onPick: (name: Name) => void;
}

export function Tabs<Name extends string>({ names, shown, onPick }: TabsProps<Name>): ReactElement {
  const isTight = names.join('  ').length + 2 > useRoom().width;
  return (
    <Box>
      {names.map((name) => (
        <Clickable key={name} onClick={() => onPick(name)}>
          <Text inverse={name === shown} bold={name === shown}>
            {name === shown ? `[${name}]` : `${isTight ? '' : ' '}${name} `}
          </Text>
        </Clickable>
      ))}
    </Box>
  );
}
