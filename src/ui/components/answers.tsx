import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Question } from '../../app/base/dialogue.js';
import { useTerminal } from '../contexts.js';
import { Clickable } from './clickable.js';

/** The answers to a question. They lie off the board, so that a double click is safe. */
export function Answers({ question: { answers, selected } }: { question: Question }): ReactElement {
  const { keyboard } = useTerminal();
  return (
    <Box>
      {answers.map(({ name, label }, place) => (
        <Clickable key={name} onClick={() => keyboard.run(name)}>
          <Text inverse={place === selected} bold={place === selected}>
            {place === selected ? `[ ${label} ]` : `  ${label}  `}
          </Text>
        </Clickable>
      ))}
    </Box>
  );
}
