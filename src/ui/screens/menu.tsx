import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { Choice, stepSelection } from '../components/choices.js';
import { FullPage } from '../components/page.js';
import { Room, useRoom } from '../components/room.js';
import { useTerminal, useTheme, useWindow } from '../contexts.js';
import { useKeys } from '../hooks/use-keys.js';
import { type Action, capOf, type Handlers, KEYMAP } from '../keymap.js';
import { useNavigation } from '../navigation.js';

const COLUMNS: readonly Record<string, readonly Action[]>[] = [
  {
    'This board': [
      'back',
      'resume',
      'undo',
      'redo',
      'hint',
      'finish',
      'resign',
      'rematch',
      'newBoard',
      'review',
      'save',
      'saveCopy',
      'details',
      'tryOut',
    ],
  },
  {
    Play: ['newGame', 'ladder', 'lessons', 'puzzles', 'daily', 'editor'],
    More: ['closeEditor', 'scores', 'help', 'quit'],
  },
];
/** These belong to the app, and are on offer everywhere. */
const ALWAYS: readonly Action[] = ['back', 'quit'];
/** The rows of the longest menu without its groups' headings, and with them, its border and the stage. */
const LEAST_ROWS = 12;
const FULL_ROWS = 17;

/** Lists what the screen behind it can do, and the code of its board. */
export function MenuScreen({ handlers, code }: { handlers: Handlers; code?: string }): ReactElement {
  const theme = useTheme();
  const window = useWindow();
  const codeRows = Math.ceil((code?.length ?? 0) / (Math.min(window.columns, 80) - 2));
  const spare = window.rows - (window.rows > FULL_ROWS ? FULL_ROWS : LEAST_ROWS);
  // A code is never shown cut, and stands outside the border so that it can be copied.
  const showsCode = codeRows < spare;
  const words = showsCode ? 'To send this to a friend:' : 'Its code needs a larger window.';
  return (
    <FullPage
      title="Menu"
      widest={56}
      messageRows={!code || spare < 1 ? 0 : showsCode ? codeRows + 1 : 1}
      messages={[
        showsCode && code,
        <Text key="words" {...theme.muted}>
          {words}
        </Text>,
      ]}
    >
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
  const isOffered = (action: Action): boolean => Boolean(handlers[action]) || ALWAYS.includes(action);
  const [left, right] = COLUMNS.map((groups) => Object.values(groups).flat().filter(isOffered));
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
  const isRoomy = height >= LEAST_ROWS;
  return (
    <Box justifyContent="space-between">
      {COLUMNS.map((groups) => (
        <Room key={Object.keys(groups)[0]} width={Math.floor(width / 2) - Number(isRoomy)} height={height}>
          {Object.entries(groups)
            .filter(([, actions]) => actions.some(isOffered))
            .map(([heading, actions], place) => (
              <Box key={heading} flexDirection="column" marginTop={Number(isRoomy && place > 0)}>
                {isRoomy && <Text {...theme.gold}>{heading}</Text>}
                {actions.filter(isOffered).map((action) => (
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
