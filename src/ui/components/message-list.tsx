import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import { useTheme } from '../contexts.js';
import {
  type FittedMessage,
  type Message,
  type MessageTone,
  type Phrase,
  rowsWithGaps,
} from '../messages.js';
import type { Theme, Tone } from '../theme.js';
import { Paragraph } from './paragraph.js';

interface MessageListProps {
  readonly messages: readonly FittedMessage[];
  readonly height: number;
  /** From the last row up, so that the first message lies next to the keys. */
  readonly isUpwards?: boolean;
}

export function MessageList({ messages, height, isUpwards = false }: MessageListProps): ReactElement {
  const hasRoomForGaps = !isUpwards && rowsWithGaps(messages) <= height;
  return (
    <Box
      height={height}
      flexShrink={0}
      flexDirection={isUpwards ? 'column-reverse' : 'column'}
      rowGap={Number(hasRoomForGaps)}
    >
      {messages.map(({ message, text }, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a message is known only by its place
        <MessageText key={place} text={text} tone={message.tone} />
      ))}
    </Box>
  );
}

const MessageText = memo(function MessageText({ text, tone }: Pick<Message, 'text' | 'tone'>): ReactElement {
  return (
    <Paragraph {...styleOf(tone, useTheme())}>
      {typeof text === 'string' ? text : <Phrases phrases={text} />}
    </Paragraph>
  );
});

export function Phrases({ phrases }: { phrases: readonly Phrase[] }): ReactNode {
  const theme = useTheme();
  return phrases.map(({ text, tone }, place) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a phrase is known only by its place
    <Text key={place} {...styleOf(tone, theme)}>
      {text}
    </Text>
  ));
}

function styleOf(tone: MessageTone = 'plain', { gold, muted, good, danger, side }: Theme): Tone {
  return { plain: {}, strong: { bold: true }, notice: gold, muted, good, danger, ...side }[tone];
}
