import { Box, type DOMElement, Text } from 'ink';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { commandForFriend, commandLine } from '../../app/base/command-line.js';
import type { SendController } from '../../app/by-message/send-controller.js';
import { Paragraph } from '../components/paragraph.js';
import { Screen, useSaid } from '../components/screen.js';
import { useTerminal, useTheme, useWindow } from '../contexts.js';
import { capOf } from '../keymap.js';
import { pageFrame } from '../layout.js';

const USUAL_WIDTH = 78;

/** Shows a text with no border, and leaves the mouse to the terminal, so that it can be selected where it cannot be copied. */
export function SendScreen({ controller }: { controller: SendController }): ReactElement {
  const theme = useTheme();
  const window = useWindow();
  const { kind, text, shareArguments } = controller.toSend;
  const isCode = kind === 'code';
  const frame = pageFrame(window, Math.max(USUAL_WIDTH, isCode ? text.length : 0), 2);
  const isWrapped = isCode && text.length > frame.width - 2;
  const width = isWrapped ? frame.width : frame.width - 2;
  const rowsLeft = frame.bodyHeight - 1 - Math.ceil(text.length / width);
  const isShown = rowsLeft >= 0;
  const { releaseMouse } = useTerminal();
  useLayoutEffect(() => {
    if (!isShown) return undefined;
    releaseMouse(true);
    return () => releaseMouse(false);
  }, [releaseMouse, isShown]);
  const otherWay = shareArguments
    ? `run ${commandLine(['share', ...shareArguments])}`
    : 'make the window larger';
  return (
    <Screen controller={controller} frame={frame} messages={useSaid({ controller })}>
      <Box flexDirection="column" width={width} rowGap={Number(rowsLeft >= 5)}>
        <Text bold>{isCode ? 'Send your friend this code:' : 'Send your friend this:'}</Text>
        {!isShown ? (
          <Paragraph>{`It is too long for this window. Press ${capOf('copy', theme)} to copy it, or ${otherWay}.`}</Paragraph>
        ) : isWrapped ? (
          <WrappedByTerminal word={text} width={width} />
        ) : (
          <Text>{text}</Text>
        )}
        {isCode && rowsLeft >= 2 && (
          <Paragraph
            {...theme.muted}
          >{`They paste it into the game, or run ${commandForFriend(['--board', 'CODE'])}.`}</Paragraph>
        )}
      </Box>
    </Screen>
  );
}

/** `width` is the window's. */
function WrappedByTerminal({ word, width }: { word: string; width: number }): ReactElement {
  const { paintedAreas } = useTerminal();
  const box = useRef<DOMElement>(null);
  useLayoutEffect(
    () => (box.current ? paintedAreas.wrap(box.current, word) : undefined),
    [paintedAreas, word],
  );
  return (
    <Box ref={box} width={width} flexShrink={0}>
      <Text>{word}</Text>
    </Box>
  );
}
