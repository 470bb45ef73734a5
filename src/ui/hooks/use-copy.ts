import { COPIED } from '../../app/play/code-messages.js';
import { useTerminal } from '../contexts.js';
import type { Message } from '../messages.js';
import { useKeys } from './use-keys.js';
import { useStateFor } from './use-state-for.js';
import { useUntilInput } from './use-until-input.js';

/** Offers the key that copies the text, while there is one. Returns what to say once it has been pressed. */
export function useCopy(text: string | undefined): Message | undefined {
  const { copy } = useTerminal();
  const [press, setPress] = useStateFor<object>(text);
  useKeys({
    copy:
      text !== undefined &&
      (() => {
        copy(text);
        setPress({});
      }),
  });
  return useUntilInput(press) ? { text: COPIED, tone: 'good', priority: 'high' } : undefined;
}
