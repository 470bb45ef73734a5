import type { ReactElement } from 'react';
import { commandForFriend, commandLine } from '../../app/command-line.js';
import { MessageList } from '../components/message-list.js';
import { Room } from '../components/room.js';
import { Screen } from '../components/screen.js';
import { useTheme, useWindow } from '../contexts.js';
import { useCopy } from '../hooks/use-copy.js';
import { useKeys } from '../hooks/use-keys.js';
import { capOf } from '../keymap.js';
import { pageFrame } from '../layout.js';
import { fitMessages, rowsWithGaps } from '../messages.js';
import { useNavigation } from '../navigation.js';

interface SendScreenProps {
  readonly code: string;
  /** The words after `star-duel share` that print this code. Undefined if no command does. */
  readonly shareArguments?: readonly string[];
}

/** Shows a code, with no border, so that it can be selected in a terminal that ignores the key for copying. */
export function SendScreen({ code, shareArguments }: SendScreenProps): ReactElement {
  const theme = useTheme();
  const frame = pageFrame(useWindow(), 78, 1);
  const copied = useCopy(code);
  useKeys({ close: useNavigation().back });
  const room = { width: frame.width - 2, height: frame.bodyHeight };
  const otherWay = shareArguments
    ? `run ${commandLine(['share', ...shareArguments])}`
    : 'make the window larger';
  const messages = fitMessages(
    [
      { text: 'Send your friend this code:', tone: 'strong', priority: 'high' },
      {
        text: code,
        short: `It is too long for this window. Press ${capOf('copy', theme)} to copy it, or ${otherWay}.`,
        priority: 'urgent',
      },
      {
        text: `They paste it into the game, or run ${commandForFriend(['--board', 'CODE'])}.`,
        priority: 'normal',
      },
      { text: 'To select it with the mouse, hold Shift.', tone: 'muted', priority: 'low' },
    ],
    room,
    true,
  );
  return (
    <Screen frame={frame} about={['send']} messages={[copied]}>
      <Room {...room}>
        <MessageList messages={messages} height={Math.min(room.height, rowsWithGaps(messages))} />
      </Room>
    </Screen>
  );
}
