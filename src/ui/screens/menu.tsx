import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { action } from '../../app/base/action.js';
import { type ActionList, choosingFrom } from '../../app/base/action-list.js';
import type { MenuController } from '../../app/screens/page-controllers.js';
import { ActionChoices } from '../components/choices.js';
import { FullPage } from '../components/page.js';
import { Room, useRoom } from '../components/room.js';
import { useTheme } from '../contexts.js';
import { useViewState } from '../hooks/use-view-state.js';
import { ACTION_NAMES, type ActionName, availableIn, KEYMAP, type Keys, type MenuGroup } from '../keymap.js';

const COLUMNS: readonly (readonly MenuGroup[])[] = [['This board'], ['Play', 'More']];
/** Back comes first, since it is selected at first. */
const ORDER: readonly ActionName[] = [
  'back',
  ...ACTION_NAMES.filter((name) => name !== 'back' && KEYMAP[name].menu),
];
/** The rows that the longest column takes with its groups' headings. */
const ROWS_WITH_HEADINGS = 14;
const WIDTH = 56;

/** Lists what the screen behind it can do, in the keymap's groups. */
export function MenuScreen({ controller }: { controller: MenuController }): ReactElement {
  const [selected, select] = useViewState<ActionName>('back');
  const actions: Keys = controller.actions;
  const keys: Keys = Object.fromEntries(ORDER.map((name) => [name, actions[name]]));
  const available = availableIn(keys);
  const actionsIn = (group: MenuGroup): ActionName[] =>
    ORDER.filter((name) => KEYMAP[name].menu === group && available.includes(name));
  const [left, right] = COLUMNS.map((groups) => groups.flatMap(actionsIn));
  const [here, there] = left.includes(selected) ? [left, right] : [right, left];
  const otherColumn = action(() => select(there[Math.min(here.indexOf(selected), there.length - 1)]));
  return (
    <FullPage
      controller={controller}
      keys={{ ...keys, ...choosingFrom({ names: [...left, ...right], selected, select }, keys), otherColumn }}
      title="Menu"
      widest={WIDTH}
      board={controller.record && { record: controller.record, leastWidth: WIDTH }}
    >
      <Columns actionsIn={actionsIn} selected={selected} select={select} />
    </FullPage>
  );
}

interface ColumnsProps extends Omit<ActionList<ActionName>, 'names'> {
  readonly actionsIn: (group: MenuGroup) => ActionName[];
}

function Columns({ actionsIn, ...selection }: ColumnsProps): ReactElement {
  const theme = useTheme();
  const { width, height } = useRoom();
  const isRoomy = height >= ROWS_WITH_HEADINGS;
  const rowGap = Number(height >= 2 * ROWS_WITH_HEADINGS);
  return (
    <Box justifyContent="space-between">
      {COLUMNS.map((groups) => (
        <Room key={groups[0]} width={Math.floor(width / 2) - Number(isRoomy)} height={height}>
          {groups
            .filter((group) => actionsIn(group).length > 0)
            .map((group, place) => (
              <Box
                key={group}
                flexDirection="column"
                rowGap={rowGap}
                marginTop={isRoomy && place > 0 ? 1 + rowGap : 0}
              >
                {isRoomy && <Text {...theme.gold}>{group}</Text>}
                <ActionChoices list={{ names: actionsIn(group), ...selection }} />
              </Box>
            ))}
        </Room>
      ))}
    </Box>
  );
}
