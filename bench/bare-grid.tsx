// The yardstick for a key press: the least that an Ink program does to move a cursor over a grid.
import { Box, render, Text, useInput } from 'ink';
import { type ReactElement, useState } from 'react';

const [columns, rows, height] = process.argv.slice(2).map(Number);
const upTo = (count: number): number[] => [...Array(count).keys()];

function Grid(): ReactElement {
  const [cursor, setCursor] = useState(0);
  useInput((_, key) => setCursor((column) => column + (key.rightArrow ? 1 : -1)));
  return (
    <Box flexDirection="column">
      {upTo(rows).map((row) => (
        <Box key={row}>
          {upTo(columns).map((column) => (
            <Text key={column} backgroundColor={(row + column) % 2 ? '#131933' : '#1b2345'}>
              {(row === 0 && column === cursor ? '[ . ]' : '  .  ') + '\n     '.repeat(height - 1)}
            </Text>
          ))}
        </Box>
      ))}
    </Box>
  );
}

render(<Grid />, { maxFps: 120 });
