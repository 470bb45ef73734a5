import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { action } from '../../../app/base/action.js';
import type { Controller } from '../../../app/base/controller.js';
import { NAMES_PURPOSES } from '../../../app/players/messages.js';
import type { NamesForm } from '../../../app/players/names-form.js';
import type { Side } from '../../../core/engine/board.js';
import { SIDE_NAMES } from '../../../core/engine/players.js';
import { Choice } from '../../components/choices.js';
import { Clickable } from '../../components/clickable.js';
import { useKeptInView } from '../../components/page.js';
import { Paragraph } from '../../components/paragraph.js';
import { useRoom } from '../../components/room.js';
import { TextField } from '../../components/text-field.js';
import { useTerminal, useTheme } from '../../contexts.js';
import { capOf, KEYMAP } from '../../keymap.js';

const LABEL_WIDTH = 8;

/** The form for the players' names. The known names under it are for the field that is being filled in. */
export function NameFields({ form, controller }: { form: NamesForm; controller: Controller }): ReactElement {
  const theme = useTheme();
  const { keyboard } = useTerminal();
  const { reply } = controller;
  const { sides, purpose } = form.request;
  const why = NAMES_PURPOSES[purpose];
  const margin = Number(useRoom().height >= 14);
  return (
    <Box flexDirection="column" marginTop={margin}>
      <Box ref={useKeptInView(reply !== undefined)}>
        <Paragraph {...(reply && theme.danger)}>
          {reply?.text ?? (why && `${why[0].toUpperCase()}${why.slice(1)}:`)}
        </Paragraph>
      </Box>
      {sides.map((side) => (
        <NameField key={side} form={form} side={side} />
      ))}
      {!form.isOnButton &&
        form.offered.map((name, place) => (
          <Choice
            key={name}
            label={' '.repeat(LABEL_WIDTH - 2) + name}
            isMuted
            selected={place === form.selected}
            onChoose={() => controller.run(action(() => form.pick(name)))}
          />
        ))}
      <Box flexDirection="column" marginTop={margin}>
        <Choice
          label="Done"
          aside={capOf('go', theme)}
          selected={form.isOnButton}
          onChoose={() => controller.run(action(() => form.finish()))}
        />
        <Choice
          label={purpose === 'send' ? 'Do not send' : KEYMAP.skip.label}
          aside={capOf('skip', theme)}
          selected={false}
          onChoose={() => keyboard.run('skip')}
        />
      </Box>
    </Box>
  );
}

function NameField({ form, side }: { form: NamesForm; side: Side }): ReactElement {
  const theme = useTheme();
  const { width } = useRoom();
  const isTypedIn = side === form.side && !form.isOnButton;
  const isSelected = isTypedIn && form.selected < 0;
  return (
    <Box ref={useKeptInView(isSelected)}>
      <Clickable width={width} onClick={() => form.select(side)}>
        <Box width={LABEL_WIDTH} flexShrink={0}>
          <Text>
            {isSelected ? theme.glyphs.turn : ' '}{' '}
            <Text bold {...theme.side[side]}>
              {SIDE_NAMES[side]}
            </Text>
          </Text>
        </Box>
        <TextField
          text={form.textOf(side)}
          hint="type a name"
          width={width - LABEL_WIDTH}
          onChange={isTypedIn ? (text) => form.type(text) : undefined}
          startsSelected
        />
      </Clickable>
    </Box>
  );
}
