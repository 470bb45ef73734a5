// The yardstick for a start: the least that an Ink program does to show something and wait for a key.
import { render, Text, useInput } from 'ink';
import type { ReactElement } from 'react';

function Greeting(): ReactElement {
  useInput(() => {});
  return <Text color="green">Hello</Text>;
}

render(<Greeting />);
