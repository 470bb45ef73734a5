import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useTheme } from '../contexts.js';
import { Clickable } from './clickable.js';
import { useRoom } from './room.js';

interface TabsProps<Name extends string> {
  readonly names: readonly Name[];
  readonly shown: Name;
  readonly onPick: (name: Name) => void;
}

/** Where not all fit, those farthest from the one shown give way to an ellipsis. */
export function Tabs<Name extends string>({ names, shown, onPick }: TabsProps<Name>): ReactElement {
  const { width } = useRoom();
  const { ellipsis } = useTheme().glyphs;
  const isTight = names.join('  ').length + 2 > width;
  const labelOf = (name: Name): string => (name === shown ? `[${name}]` : `${isTight ? '' : ' '}${name} `);
  const place = names.indexOf(shown);
  let [first, end] = [0, names.length];
  const widthNeeded = (): number =>
    names.slice(first, end).map(labelOf).join('').length + Number(first > 0) + Number(end < names.length);
  while (widthNeeded() > width && end - first > 1) {
    if (place - first >= end - 1 - place) first++;
    else end--;
  }
  return (
    <Box>
      {names.map(
        (name, index) =>
          index >= first - 1 &&
          index <= end && (
            <Clickable key={name} onClick={() => onPick(name)}>
              <Text inverse={name === shown} bold={name === shown}>
                {index >= first && index < end ? labelOf(name) : ellipsis}
              </Text>
            </Clickable>
          ),
      )}
    </Box>
  );
}
