import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { useKeys } from '../hooks/use-keys.js';
import { Clickable } from './clickable.js';

interface YesOrNoProps {
  /** Says what yes will do. */
  readonly yes: string;
  readonly onAnswer: (isYes: boolean) => void;
}

/** The answers to a question. They lie off the board and start on No, out of a double click's or a held Enter's way. */
export function YesOrNo({ yes, onAnswer }: YesOrNoProps): ReactElement {
  const [isYes, setIsYes] = useState(false);
  useKeys({
    cross: (key) => setIsYes(key === 'right'),
    confirm: () => onAnswer(isYes),
    yes: () => onAnswer(true),
    no: () => onAnswer(false),
  });
  return (
    <Box>
      {['No', yes].map((label) => {
        const selected = (label === yes) === isYes;
        return (
          <Clickable key={label} onClick={() => onAnswer(label === yes)}>
            <Text inverse={selected} bold={selected}>
              {selected ? `[ ${label} ]` : `  ${label}  `}
            </Text>
          </Clickable>
        );
      })}
    </Box>
  );
}
