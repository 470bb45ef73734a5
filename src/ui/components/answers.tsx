import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { clamp } from '../../core/text/numbers.js';
import { useKeys } from '../hooks/use-keys.js';
import type { Action } from '../keymap.js';
import { Clickable } from './clickable.js';

export interface Answer {
  readonly label: string;
  /** The action whose key gives this answer. */
  readonly action: Action;
  readonly onChoose: () => void;
}

/** The answers to a question. They lie off the board and start on No, so that a double click or a held Enter is safe. */
export function Answers({ answers, onNo }: { answers: readonly Answer[]; onNo: () => void }): ReactElement {
  const all: Answer[] = [{ label: 'No', action: 'no', onChoose: onNo }, ...answers];
  const [index, setIndex] = useState(0);
  useKeys({
    ...Object.fromEntries(all.map(({ action, onChoose }) => [action, onChoose])),
    cross: (key) => setIndex(clamp(index + (key === 'right' ? 1 : -1), 0, answers.length)),
    confirm: all[index].onChoose,
  });
  return (
    <Box>
      {all.map(({ label, onChoose }, place) => (
        <Clickable key={label} onClick={onChoose}>
          <Text inverse={place === index} bold={place === index}>
            {place === index ? `[ ${label} ]` : `  ${label}  `}
          </Text>
        </Clickable>
      ))}
    </Box>
  );
}
