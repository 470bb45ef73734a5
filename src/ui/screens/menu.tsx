import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { Choice, stepSelection } from '../components/choices.js';
import { FullPage } from '../components/page.js';
import { Room, useRoom } from '../components/room.js';
import { useTerminal, useTheme } from '../contexts.js';
import { useKeys } from '../hooks/use-keys.js';
import { ACTIONS, type Action, capOf, type Handlers, KEYMAP, type MenuGroup } from '../keymap.js';
import { useNavigation } from '../navigation.js';

const COLUMNS: readonly (readonly MenuGroup[])[] = [['This board'], ['Play', 'More']];
/** These belong to the stack of screens, and are on offer everywhere. */
const ALWAYS: readonly Action[] = ['back', 'quit'];
/** Back comes first, since it is selected at first. */
const ORDER: readonly Action[] = ['back', ...ACTIONS.filter((action) => action !== 'back')];
/** The rows that the longest column takes with its groups' headings. */
const ROWS_WITH_HEADINGS = 13;

/** Lists what the screen behind it can do, in the keymap's groups. */
export function MenuScreen({ handlers }: { handlers: Handlers }): ReactElement {
  return (
    <FullPage title="Menu" widest={56}>
      <Items handlers={handlers} />
    </FullPage>
  );
}

function Items({ handlers }: { handlers: Handlers }): ReactElement {
  const theme = useTheme();
  const { keyboard } = useTerminal();
  const { back } = useNavigation();
  const { width, height } = useRoom();
  const [selected, select] = useState<Action>('back');
  const itemsOf = (group: MenuGroup): Action[] =>
    ORDER.filter((action) => KEYMAP[action].menu === group && (handlers[action] || ALWAYS.includes(action)));
  const [left, right] = COLUMNS.map((groups) => groups.flatMap(itemsOf));
  const items = [...left, ...right];
  const run = (action: Action): void => {
    const handler = handlers[action];
    if (handler) {
      back();
      handler(KEYMAP[action].keys[0]);
    } else keyboard.run(action);
  };
  const [here, there] = left.includes(selected) ? [left, right] : [right, left];
  useKeys({
    ...Object.fromEntries(
      items.filter((action) => handlers[action]).map((action) => [action, () => run(action)]),
    ),
    choose: (key) => select(items[stepSelection(items.indexOf(selected), items.length, key)]),
    cross: () => select(there[Math.min(here.indexOf(selected), there.length - 1)]),
    go: () => run(selected),
  });
  const isRoomy = height >= ROWS_WITH_HEADINGS;
  return (
    <Box justifyContent="space-between">
      {COLUMNS.map((groups) => (
        <Room key={groups[0]} width={Math.floor(width / 2) - Number(isRoomy)} height={height}>
          {groups
            .filter((group) => itemsOf(group).length > 0)
            .map((heading, place) => (
              <Box key={heading} flexDirection="column" marginTop={Number(isRoomy && place > 0)}>
                {isRoomy && <Text {...theme.gold}>{heading}</Text>}
                {itemsOf(heading).map((action) => (
                  <Choice
                    key={action}
                    label={KEYMAP[action].label}
                    note={capOf(action, theme)}
                    selected={action === selected}
                    onChoose={() => run(action)}
                    onHover={() => select(action)}
                  />
                ))}
              </Box>
            ))}
        </Room>
      ))}
    </Box>
  );
}
