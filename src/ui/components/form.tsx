import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { problemWith } from '../../app/play/messages.js';
import { pad } from '../../core/text/columns.js';
import { useTheme } from '../contexts.js';
import { useKeys } from '../hooks/use-keys.js';
import { capOf, IDLE } from '../keymap.js';
import { cut } from '../text.js';
import { Choice, stepSelection } from './choices.js';
import { Clickable } from './clickable.js';
import { useKeptInView } from './page.js';
import { Paragraph } from './paragraph.js';
import { useRoom } from './room.js';
import { TextField } from './text-field.js';

export type Field = {
  readonly label: string;
  readonly text: string;
  /** Shown under the form while the field is chosen. */
  readonly help?: string;
} & (
  | { readonly hint: string; readonly onType: (text: string) => void }
  | { readonly onTurn: (step: 1 | -1) => void }
);

/** A field that goes round a list of options. */
export function choiceField<T>(
  label: string,
  options: readonly T[],
  value: T,
  onChange: (value: T) => void,
  describe: (value: T) => string = String,
): Field {
  const onTurn = (step: number): void =>
    onChange(options[(options.indexOf(value) + step + options.length) % options.length]);
  return { label, text: describe(value), onTurn };
}

interface FormProps {
  /** Those that mean nothing, given the other choices, are false or undefined. */
  readonly fields: readonly (Field | false | undefined)[];
  /** The rows kept for the fields. A steady height keeps the arrows under the mouse while fields come and go. */
  readonly rows?: number;
  readonly submit: string;
  /** Throws an `InputError` to refuse what was filled in. */
  readonly onSubmit: () => void;
  /** Said in place of the help, as a refusal is. */
  readonly problem?: string;
}

const LABEL_WIDTH = 13;
const OPTION_WIDTH = 18;

export function Form({
  fields: all,
  rows = all.length,
  submit,
  onSubmit,
  problem: given,
}: FormProps): ReactElement {
  const fields = all.filter((each) => typeof each === 'object');
  const theme = useTheme();
  // Past the last field is the button.
  const [index, setIndex] = useState(0);
  const [refusal, setRefusal] = useState<{ problem?: string; of: string }>();
  const filledIn = fields.map(({ text }) => text).join('\n');
  const problem = refusal?.of === filledIn ? refusal.problem : given;
  const field = fields.at(index);
  const send = (): void => setRefusal({ problem: problemWith(onSubmit), of: filledIn });
  useKeys({
    choose: (key) => setIndex(stepSelection(index, fields.length + 1, key)),
    change: field && 'onTurn' in field ? (key) => field.onTurn(key === 'left' ? -1 : 1) : IDLE,
    go: send,
  });
  const isRoomy = useRoom().height >= rows + 6;
  return (
    <>
      <Box flexDirection="column" marginY={Number(isRoomy)} minHeight={isRoomy ? rows : 0}>
        {fields.map((each, place) => (
          <FieldRow key={each.label} field={each} focused={place === index} onFocus={() => setIndex(place)} />
        ))}
      </Box>
      <Choice label={submit} note={capOf('go', theme)} selected={index >= fields.length} onChoose={send} />
      <Box ref={useKeptInView(problem !== undefined)} marginTop={Number(isRoomy)} minHeight={isRoomy ? 2 : 0}>
        <Paragraph {...(problem ? theme.danger : theme.muted)}>{problem ?? field?.help}</Paragraph>
      </Box>
    </>
  );
}

function FieldRow({
  field,
  focused,
  onFocus,
}: {
  field: Field;
  focused: boolean;
  onFocus: () => void;
}): ReactElement {
  const theme = useTheme();
  const { glyphs } = theme;
  const width = useRoom().width - LABEL_WIDTH;
  const arrow = focused ? theme.gold : theme.muted;
  const optionWidth = Math.min(OPTION_WIDTH, width - 5);
  const turn = (step: 1 | -1) => (): void => {
    onFocus();
    if ('onTurn' in field) field.onTurn(step);
  };
  return (
    <Box ref={useKeptInView(focused)}>
      <Clickable width={LABEL_WIDTH} onClick={onFocus}>
        <Text bold={focused}>{`${focused ? glyphs.turn : ' '} ${field.label}`}</Text>
      </Clickable>
      {'onTurn' in field ? (
        <>
          <Clickable onClick={turn(-1)}>
            <Text {...arrow}>{` ${glyphs.left} `}</Text>
          </Clickable>
          <Clickable onClick={turn(1)}>
            <Text bold={focused}>{pad(cut(field.text, optionWidth), optionWidth)}</Text>
            <Text {...arrow}>{` ${glyphs.right}`}</Text>
          </Clickable>
        </>
      ) : (
        <Clickable width={width} paddingLeft={3} onClick={onFocus}>
          <TextField
            text={field.text}
            hint={field.hint}
            width={width - 3}
            focused={focused}
            onChange={focused ? field.onType : undefined}
          />
        </Clickable>
      )}
    </Box>
  );
}
