import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Controller } from '../../app/base/controller.js';
import { useApp, useTheme } from '../contexts.js';
import type { Glyphs } from '../glyphs.js';
import { useScreenKeys } from '../hooks/use-keys.js';
import type { Keys } from '../keymap.js';
import type { Frame } from '../layout.js';
import { fitMessages, listed, type Message, type Messages } from '../messages.js';
import { cut } from '../text.js';
import { Answers } from './answers.js';
import { KeyBar } from './key-bar.js';
import { MessageList } from './message-list.js';

/** A few words beside the title, where there is room. */
export interface Badge {
  readonly text: string;
  readonly tone: 'gold' | 'muted';
}

export interface ScreenProps {
  readonly controller: Controller;
  /** The controller's actions, where the view adds to them or leaves some out. */
  readonly keys?: Keys;
  /** Whether letters are text just now, rather than keys. */
  readonly takesText?: boolean;
  /** What the heading says on the right, in parts. */
  readonly about?: readonly string[];
  readonly badge?: Badge;
  readonly messages?: Messages;
  /** Whether the body shows the controller's reply, so that the messages need not. */
  readonly showsOwnReply?: boolean;
}

const TITLE_WIDTH = 13;
const ANSWERS_WIDTH = 24;

/** The heading, messages and keys around every screen's body. */
export function Screen(props: ScreenProps & { frame: Frame; children: ReactNode }): ReactElement {
  const { controller, frame, about = [], children } = props;
  const { question } = controller;
  const keys = (!question && props.keys) || controller.actions;
  const takesText = !question && props.takesText === true;
  useScreenKeys({ controller, keys, takesText });
  const { glyphs } = useTheme();
  const width = frame.width - 2;
  const badge = props.badge && width >= 70 ? { ...props.badge, text: `  ${props.badge.text}` } : undefined;
  const messages = listed(props.messages ?? []);
  const top = messages.filter(({ place }) => place === 'top');
  const below = messages.filter(({ place }) => place !== 'top');
  return (
    <Box flexDirection="column" width={frame.width} paddingX={1} flexShrink={0}>
      <Heading about={fittingAbout(about, width, badge?.text ?? '', glyphs)} badge={badge} />
      {frame.hasTopRow && <MessageList messages={fitMessages(top, { width, height: 1 }, false)} height={1} />}
      <Box height={frame.bodyHeight} marginX={-1} justifyContent="center" alignItems="center">
        {children}
      </Box>
      <MessageList
        messages={fitMessages(below, { width, height: frame.messageRows }, true)}
        height={frame.messageRows}
        isUpwards
      />
      <Box>
        {question && (
          <Box width={ANSWERS_WIDTH}>
            <Answers question={question} />
          </Box>
        )}
        <KeyBar keys={keys} takesText={takesText} width={question ? width - ANSWERS_WIDTH : width} />
      </Box>
    </Box>
  );
}

/** What every screen has to say first: the open question, the reply to the last action, and any warnings. */
export function useSaid({ controller: { question, reply }, showsOwnReply }: ScreenProps): Message[] {
  return listed([
    question && { text: question.text, tone: 'danger', priority: 'urgent' },
    reply && !showsOwnReply && { ...reply, priority: 'urgent' },
    ...useApp().warnings.all.map((text): Message => ({ text, tone: 'danger', priority: 'high' })),
  ]);
}

/** Where there is no room for all the parts, the first are left out. */
function fittingAbout(
  about: readonly string[],
  width: number,
  badge: string,
  { separator }: Glyphs,
): string | undefined {
  const room = width - TITLE_WIDTH - badge.length;
  const parts = about.map((part) => cut(part, Math.max(20, room - 26)));
  return parts
    .map((_, first) => parts.slice(first).join(` ${separator} `))
    .find((text) => stringWidth(text) <= room);
}

function Heading({ about, badge }: { about?: string; badge?: Badge }): ReactElement {
  const theme = useTheme();
  return (
    <Box justifyContent="space-between">
      <Text>
        <Text {...theme.gold}>{theme.glyphs.star}</Text> <Text bold>Star Duel</Text>
        {badge && <Text {...theme[badge.tone]}>{badge.text}</Text>}
      </Text>
      <Text {...theme.muted}>{about}</Text>
    </Box>
  );
}
