import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { Choice, stepSelection } from '../components/choices.js';
import { FullPage } from '../components/page.js';
import { useKeys } from '../hooks/use-keys.js';
import { type Action, capOf, type Handlers, KEYMAP } from '../keymap.js';
import { useNavigation } from '../navigation.js';
import { useScenery } from '../scenery.js';

const ITEMS: readonly Action[] = [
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
  'newGame',
  'scores',
  'help',
  'quit',
];

/** Lists what the screen behind it can do. */
export function MenuScreen({ handlers }: { handlers: Handlers }): ReactElement {
  const { theme, keyboard } = useScenery();
  const { back } = useNavigation();
  const [index, setIndex] = useState(0);
  const items = ITEMS.filter((action) => handlers[action] || action === 'back' || action === 'quit');
  const run = (action: Action): void => {
    const handler = handlers[action];
    if (!handler) {
      keyboard.run(action);
      return;
    }
    back();
    handler(KEYMAP[action].keys[0]);
  };
  useKeys({
    ...Object.fromEntries(
      items.filter((action) => handlers[action]).map((action) => [action, () => run(action)]),
    ),
    choose: (key) => setIndex(stepSelection(index, items.length, key)),
    go: () => run(items[index]),
  });
  return (
    <FullPage title="Menu" widest={40}>
      <Box flexDirection="column">
        {items.map((action, place) => (
          <Choice
            key={action}
            label={action === 'back' ? 'Back to the game' : KEYMAP[action].label}
            note={capOf(action, theme)}
            selected={place === index}
            onChoose={() => run(action)}
            onHover={() => setIndex(place)}
          />
        ))}
      </Box>
    </FullPage>
  );
}
