import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import stringWidth from 'string-width';
import { pad } from '../../core/text/columns.js';
import { useTerminal, useTheme } from '../contexts.js';
import { useKeys } from '../hooks/use-keys.js';
import { type Action, capOf, IDLE, KEYMAP } from '../keymap.js';
import { cut } from '../text.js';
import { Clickable } from './clickable.js';
import { useKeptInView } from './page.js';
import { useRoom } from './room.js';

/** The index that an arrow or Tab leads to, round and round; -1 is no selection yet. */
export function stepSelection(index: number, count: number, key: string): number {
  return key === 'down' || key === 'tab' ? (index + 1) % count : (Math.max(index, 0) + count - 1) % count;
}

interface ChoiceProps {
  readonly label: string;
  /** On the right: its key, say. */
  readonly note?: string;
  readonly selected: boolean;
  readonly isSuggested?: boolean;
  readonly onChoose: () => void;
  readonly onHover?: () => void;
}

export function Choice({
  label,
  note = '',
  selected,
  isSuggested,
  onChoose,
  onHover,
}: ChoiceProps): ReactElement {
  const theme = useTheme();
  const labelWidth = useRoom().width - stringWidth(note) - 3;
  const text = pad(cut(label, labelWidth - Number(note !== '')), labelWidth);
  return (
    <Box ref={useKeptInView(selected)}>
      <Clickable onClick={onChoose} onHover={onHover}>
        <Text {...(isSuggested && !selected && theme.gold)} inverse={selected} bold={selected || isSuggested}>
          {selected ? theme.glyphs.turn : ' '} {text}
          <Text {...(selected ? {} : theme.muted)}>{note} </Text>
        </Text>
      </Clickable>
    </Box>
  );
}

interface ActionListProps {
  readonly actions: readonly (Action | false | undefined)[];
  /** Stands out from the others. */
  readonly suggested?: Action;
  /** Where the keymap's label says too little. */
  readonly labels?: Partial<Record<Action, string>>;
}

/** Actions on offer, to choose from. Nothing is selected at first, so that a held Enter chooses nothing. */
export function ActionList({ actions, suggested, labels }: ActionListProps): ReactElement {
  const theme = useTheme();
  const { keyboard } = useTerminal();
  const [index, setIndex] = useState(-1);
  const offered = actions.filter((action) => typeof action === 'string');
  useKeys({
    choose: (key) => setIndex(stepSelection(index, offered.length, key)),
    go: index >= 0 ? () => keyboard.run(offered[index]) : IDLE,
  });
  return (
    <>
      {offered.map((action, place) => (
        <Choice
          key={action}
          label={labels?.[action] ?? KEYMAP[action].label}
          note={capOf(action, theme)}
          selected={place === index}
          isSuggested={action === suggested}
          onChoose={() => keyboard.run(action)}
          onHover={() => setIndex(place)}
        />
      ))}
    </>
  );
}
