import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { rules } from '../../app/game/messages.js';
import { explainIdea, IDEAS_HEADING, nameIdea } from '../../app/reasons/idea-messages.js';
import type { HelpController } from '../../app/screens/page-controllers.js';
import { IDEAS } from '../../core/computer/reasons/idea.js';
import { Legend } from '../board/legend.js';
import { FullPage } from '../components/page.js';
import { Paragraph } from '../components/paragraph.js';
import { useRoom } from '../components/room.js';
import { useTheme, useWindow } from '../contexts.js';
import { ACTION_NAMES, type ActionName, capOf, KEYMAP, type Keys } from '../keymap.js';
import { boardLayout } from '../layout.js';

const COLUMN_GAP = 2;

export function HelpScreen({ controller }: { controller: HelpController }): ReactElement {
  const window = useWindow();
  const { topic } = controller;
  const { board } = boardLayout(window, topic.boardSize, useTheme().lined);
  const keys: Keys = controller.behind.actions;
  const parts = [
    <Rules key="rules" stallLimit={topic.stallLimit} />,
    <Legend key="legend" square={board} maxHeight={Math.floor(window.rows / 3)} />,
    <KeyList key="keys" actions={ACTION_NAMES.filter((name) => keys[name] && KEYMAP[name].help)} />,
  ];
  return (
    <FullPage
      controller={controller}
      title={topic.isEditor ? 'How to make a board' : 'How to play'}
      widest={window.columns >= 120 ? 110 : 78}
    >
      <Box flexDirection="column" rowGap={1}>
        {topic.isEditor ? parts.reverse() : [...parts, <Ideas key="ideas" />]}
      </Box>
    </FullPage>
  );
}

function Rules({ stallLimit }: { stallLimit: number }): ReactElement {
  const theme = useTheme();
  return (
    <Box flexDirection="column">
      {rules(stallLimit).map((rule) => (
        <Box key={rule}>
          <Box width={2} flexShrink={0}>
            <Text {...theme.gold}>{theme.glyphs.star}</Text>
          </Box>
          <Paragraph>{rule}</Paragraph>
        </Box>
      ))}
    </Box>
  );
}

function Ideas(): ReactElement {
  const nameWidth = Math.max(...IDEAS.map((idea) => nameIdea(idea).length)) + 1;
  return (
    <Box flexDirection="column">
      <Paragraph>{IDEAS_HEADING}</Paragraph>
      {IDEAS.map((idea) => (
        <Box key={idea}>
          <Box width={nameWidth} flexShrink={0}>
            <Text bold>{nameIdea(idea)}</Text>
          </Box>
          <Paragraph>{explainIdea(idea)}</Paragraph>
        </Box>
      ))}
    </Box>
  );
}

/** In as many columns as fit, each as wide as the longest entry. */
function KeyList({ actions }: { actions: readonly ActionName[] }): ReactElement {
  const theme = useTheme();
  const { width } = useRoom();
  const longest = (texts: readonly (string | undefined)[]): number =>
    Math.max(0, ...texts.map((text = '') => text.length));
  const keyWidth = longest(actions.map((action) => capOf(action, theme))) + 1;
  const columnWidth = keyWidth + longest(actions.map((action) => KEYMAP[action].help)) + COLUMN_GAP;
  return (
    <Box flexWrap="wrap" marginRight={-COLUMN_GAP}>
      {actions.map((action) => (
        <Box key={action} width={Math.min(width, columnWidth)}>
          <Text bold>{capOf(action, theme).padEnd(keyWidth)}</Text>
          <Text>{KEYMAP[action].help}</Text>
        </Box>
      ))}
    </Box>
  );
}
