import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { ActionList } from '../../app/base/action-list.js';
import { pad } from '../../core/text/columns.js';
import { useTerminal, useTheme } from '../contexts.js';
import { type ActionName, capOf, KEYMAP } from '../keymap.js';
import { cut } from '../text.js';
import { Clickable } from './clickable.js';
import { useKeptInView } from './page.js';
import { useRoom } from './room.js';

interface ChoiceProps {
  readonly label: string;
  /** On the right: its key, say. */
  readonly aside?: string;
  readonly selected: boolean;
  readonly isSuggested?: boolean;
  readonly isMuted?: boolean;
  readonly onChoose: () => void;
  readonly onHover?: () => void;
}

export function Choice({
  label,
  aside = '',
  selected,
  isSuggested,
  isMuted,
  onChoose,
  onHover,
}: ChoiceProps): ReactElement {
  const theme = useTheme();
  const labelWidth = useRoom().width - stringWidth(aside) - 3;
  const text = pad(cut(label, labelWidth - Number(aside !== '')), labelWidth);
  return (
    <Box ref={useKeptInView(selected)}>
      <Clickable onClick={onChoose} onHover={onHover}>
        <Text
          {...(!selected && (isSuggested ? theme.gold : isMuted && theme.muted))}
          inverse={selected}
          bold={selected || isSuggested}
        >
          {selected ? theme.glyphs.turn : ' '} {text}
          <Text {...(selected ? {} : theme.muted)}>{aside} </Text>
        </Text>
      </Clickable>
    </Box>
  );
}

interface ActionChoicesProps<Name extends ActionName> {
  readonly list: ActionList<Name>;
  /** Stands out from the others. */
  readonly suggested?: Name;
  /** Where the keymap's label says too little. */
  readonly labels?: Partial<Record<ActionName, string>>;
}

export function ActionChoices<Name extends ActionName>({
  list,
  suggested,
  labels,
}: ActionChoicesProps<Name>): ReactElement {
  const theme = useTheme();
  const { keyboard } = useTerminal();
  return (
    <>
      {list.names.map((name) => (
        <Choice
          key={name}
          label={labels?.[name] ?? KEYMAP[name].label}
          aside={capOf(name, theme)}
          selected={name === list.selected}
          isSuggested={name === suggested}
          onChoose={() => keyboard.run(name)}
          onHover={() => list.select(name)}
        />
      ))}
    </>
  );
}
