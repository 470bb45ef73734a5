import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Field, Form } from '../../app/base/form.js';
import type { BoardNameForm } from '../../app/editor/board-name-form.js';
import type { DetailsForm, NewDesignForm } from '../../app/editor/editor-forms.js';
import type { NewGameForm } from '../../app/series/new-game-form.js';
import { pad } from '../../core/text/columns.js';
import { Choice } from '../components/choices.js';
import { Clickable } from '../components/clickable.js';
import { FullPage, type FullPageProps, useKeptInView } from '../components/page.js';
import { Paragraph } from '../components/paragraph.js';
import { useRoom } from '../components/room.js';
import { TextField } from '../components/text-field.js';
import { useTerminal, useTheme, useWindow } from '../contexts.js';
import { capOf } from '../keymap.js';
import { isLarge } from '../layout.js';
import { cut } from '../text.js';

const LABEL_WIDTH = 13;
const OPTION_WIDTH = 18;
const LONGEST_HELP = 100;

export function NewGameScreen({ controller }: { controller: NewGameForm }): ReactElement {
  const board = { record: controller.board };
  return <FormScreen form={controller} title="New game" button="Start" rows={9} board={board} />;
}

export function NewDesignScreen({ controller }: { controller: NewDesignForm }): ReactElement {
  return <FormScreen form={controller} title="Make a board" button="Edit" rows={2} />;
}

export function DetailsScreen({ controller }: { controller: DetailsForm }): ReactElement {
  return <FormScreen form={controller} title="Title and size" button="Done" rows={2} />;
}

export function BoardNameScreen({ controller }: { controller: BoardNameForm }): ReactElement {
  return <FormScreen form={controller} title="Save the board" button="Save" rows={1} />;
}

interface FormProps {
  readonly form: Form;
  readonly button: string;
  /** The rows kept for the fields. A steady height keeps the arrows under the mouse while fields come and go. */
  readonly rows: number;
}

function FormScreen({
  title,
  board,
  ...props
}: FormProps & Pick<FullPageProps, 'title' | 'board'>): ReactElement {
  const { form } = props;
  const field = form.fields.at(form.selected);
  return (
    <FullPage
      controller={form}
      title={title}
      widest={isLarge(useWindow()) ? 72 : 56}
      board={board}
      takesText={field && 'type' in field}
      showsOwnReply
    >
      <Fields {...props} />
    </FullPage>
  );
}

function Fields({ form, button, rows }: FormProps): ReactElement {
  const theme = useTheme();
  const { keyboard } = useTerminal();
  const { fields, selected, reply, question } = form;
  const { width, height } = useRoom();
  const isRoomy = height >= rows + 6;
  const rowGap = Number(height >= 2 * rows + 12);
  const helpRows = Math.ceil(LONGEST_HELP / width);
  return (
    <>
      <Box
        flexDirection="column"
        marginY={Number(isRoomy)}
        rowGap={rowGap}
        minHeight={isRoomy ? rows + rowGap * (rows - 1) : 0}
      >
        {fields.map((each, place) => (
          <FieldRow
            key={each.label}
            field={each}
            focused={place === selected && !question}
            onFocus={() => form.select(place)}
          />
        ))}
      </Box>
      <Choice
        label={button}
        aside={capOf('go', theme)}
        selected={selected >= fields.length}
        onChoose={() => keyboard.run('go')}
      />
      <Box
        ref={useKeptInView(reply !== undefined)}
        marginTop={Number(isRoomy)}
        minHeight={isRoomy ? helpRows : 0}
      >
        <Paragraph {...(reply ? theme.danger : theme.muted)}>
          {reply?.text ?? fields.at(selected)?.help}
        </Paragraph>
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
  const turn = (direction: 1 | -1) => (): void => {
    onFocus();
    if ('turn' in field) field.turn(direction);
  };
  return (
    <Box ref={useKeptInView(focused)}>
      <Clickable width={LABEL_WIDTH} onClick={onFocus}>
        <Text bold={focused}>{`${focused ? glyphs.turn : ' '} ${field.label}`}</Text>
      </Clickable>
      {'turn' in field ? (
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
            startsSelected={field.startsSelected}
            width={width - 3}
            onChange={focused ? field.type : undefined}
          />
        </Clickable>
      )}
    </Box>
  );
}
